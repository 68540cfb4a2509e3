#define GS_TABLE(name) uniform highp sampler2D name : filter_nearest, repeat_disable;
#define GS_ATLAS(name) uniform sampler2DArray name : filter_linear_mipmap, repeat_disable;
#define GS_FETCH(table, column, row) texelFetch(table, ivec2(column, row), 0)
#define GS_SAMPLE(atlas, onPage, level) textureLod(atlas, onPage, level)
