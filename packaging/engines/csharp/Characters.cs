using System.Collections.Generic;
using Grandstand.Interop;

namespace Grandstand {

public struct SByte3 {
    public sbyte X, Y, Z;
}

public struct Byte4 {
    public byte X, Y, Z, W;
}

public struct UShort2 {
    public ushort X, Y;
}

/// <summary>The shader library's GsMeshVertex. IsFace and Bones are whole numbers, and the rest normalised.</summary>
public struct CharacterVertex {
    public Float3 Position;
    public SByte3 Normal;
    public byte IsFace;
    public UShort2 Uv;
    public Byte4 Color, Bones, Weights;
}

/// <summary>One character's mesh. Never cull its triangles by their winding.</summary>
public sealed class CharacterMesh {
    internal unsafe CharacterMesh(NativeCharacter character, NativeCharacters all) {
        Vertices = new CharacterVertex[character.VertexCount];
        for (int at = 0; at < Vertices.Length; ++at) {
            Vertices[at] = ((CharacterVertex*)all.Vertices)[character.FirstVertex + at];
        }
        Indices = NativeList.Read(NativeMethods.CharacterLevelCount, level => IndicesAt(character, all, level));
    }

    public CharacterVertex[] Vertices { get; }
    /// <summary>For each level of detail, the finest first, three for each triangle.</summary>
    public IReadOnlyList<ushort[]> Indices { get; }

    static unsafe ushort[] IndicesAt(NativeCharacter character, NativeCharacters all, int level) {
        var indices = new ushort[3 * character.TriangleCounts.At(level)];
        for (int at = 0; at < indices.Length; ++at) {
            indices[at] = ((ushort*)all.Indices)[3 * character.FirstTriangles.At(level) + at];
        }
        return indices;
    }
}

/// <summary>What draws the people nearest to the camera. It is a managed copy.</summary>
public sealed class Characters {
    internal unsafe Characters(NativeCharacters characters, NativeContents contents, PackContents known) {
        Meshes = NativeList.Read(characters.CharacterCount,
                                 at => new CharacterMesh(((NativeCharacter*)characters.Characters)[at], characters));
        MostMeshes = characters.MostMeshes;
        IReadOnlyList<Table> tables = NativeList.Read(
            contents.TableCount,
            at => at < known.Tables.Count ? known.Tables[at] : new Table(((NativeTable*)contents.Tables)[at]));
        Batch = MostMeshes == 0
                    ? null
                    : new Batch(-1, characters.Batch, tables,
                                sheet => sheet < 0 ? null : new Sheet(((NativeTexture*)contents.Textures)[sheet]));
    }

    /// <summary>The one material of every mesh, with "gs_bones" and the skins. Null if there are no meshes.</summary>
    public Batch Batch { get; }
    public IReadOnlyList<CharacterMesh> Meshes { get; }
    /// <summary>The most instances that one view can have.</summary>
    public int MostMeshes { get; }
}

}
