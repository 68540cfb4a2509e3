using System;

// The structs of grandstand.h that hold pointers, field for field. Only the C library assigns to them.
#pragma warning disable 649

namespace Grandstand.Interop {

struct NativeNames {
    public IntPtr Names;
    public int Count;
}

struct NativeSpecies {
    public IntPtr Name, BarkFile;
    public int GroupCount;
}

struct NativeViewpoint {
    public IntPtr Name;
    public Float3 Eye, Target;
    public float Fov;
}

struct NativeTexture {
    public int Format, Use, Width, Height, Layers;
    public IntPtr Texels, Files;
    public int FileCount, LevelCount;
}

struct NativeTable {
    public IntPtr Name;
    public TableFormat Format;
    public int Width, Height;
    public IntPtr Texels, PreviousTexels;
}

struct NativeLevelCounts {
    public int First, Second, Third;

    public int At(int level) => level == 0 ? First : level == 1 ? Second : Third;
}

struct NativeBatch {
    public IntPtr Id;
    public BatchKind Kind;
    public BoundingBox Bounds;
    public int Source, Part;
    public Season Season;
    public int FirstLevel, LevelCount;
    public NativeLevelCounts QuadCounts;
    public IntPtr Tables;
    public int TableCount, Colors, Masks;
    public IntPtr Instances;
    public int InstanceCount;
}

struct NativeContents {
    public IntPtr Name;
    public Float2 FieldSize;
    public float FieldLevel;
    public IntPtr SceneryFile, HallFile;
    public NativeNames Teams, Regions, Modes, Scenarios, ReedBeds;
    public IntPtr Chunks, Species, Trees, Viewpoints, Textures, Programs;
    public int SeatCount, ChunkCount, SpeciesCount, TreeCount, ViewpointCount, TextureCount, ProgramCount;
    public Float2 FieldCenter;
    public float FieldYaw;
    public NativeNames Events, Poses;
    public IntPtr Batches, Tables;
    public int BatchCount, TableCount;
    public IntPtr Instances;
}

struct NativeFrame {
    public IntPtr Regions;
    public Float2 Focus;
    public float Crest;
    public Float3 SunDirection, SunColor, Ambient, Zenith, Horizon;
    public float Floodlit;
    public Float3 WindForce;
}

struct NativeVisible {
    public IntPtr Batches, Trees;
    public int BatchCount, TreeCount;
    public IntPtr MeshDraws, MeshSeats;
    public int MeshDrawCount, MeshSeatCount;
    public Float2 MeshRange;
}

struct NativeCharacter {
    public int FirstVertex, VertexCount;
    public NativeLevelCounts FirstTriangles, TriangleCounts;
}

struct NativeCharacters {
    public NativeBatch Batch;
    public IntPtr Characters, Vertices, Indices;
    public int CharacterCount, VertexCount, TriangleCount, MostMeshes;
}

}
