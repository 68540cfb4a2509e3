// Clamped, and linear within the nearest mip level. Unity makes a sampler of this name by itself.
SamplerState gs_linear_clamp_sampler;
#define GS_TABLE(name) Texture2D<float4> name;
#define GS_ATLAS(name) Texture2DArray<float4> name;
#define GS_FETCH(table, column, row) table.Load(int3(column, row, 0))
#define GS_SAMPLE(atlas, onPage, level) atlas.SampleLevel(gs_linear_clamp_sampler, onPage, level)
