#define GS_TABLE(name) uniform highp sampler2D name;
#define GS_ATLAS(name) uniform mediump sampler2DArray name;
#define GS_FETCH(table, column, row) texelFetch(table, ivec2(column, row), 0)
#define GS_SAMPLE(atlas, onPage, level) textureLod(atlas, onPage, level)
