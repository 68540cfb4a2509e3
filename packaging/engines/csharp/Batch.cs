using System;
using System.Collections.Generic;
using Grandstand.Interop;

namespace Grandstand {

public enum BatchKind { Spectators, Reeds, Leaves, Impostors, Bark, Characters }

/// <summary>The arguments of the shader library's gsTree.</summary>
public struct TreeInstance {
    public Float3 Position;
    public float Yaw, Scale;
    /// <summary>Its index among the contents' trees.</summary>
    public int Tree;
}

/// <summary>What one material draws.</summary>
public sealed class Batch {
    internal unsafe Batch(int index, NativeBatch batch, IReadOnlyList<Table> tables, Func<int, Sheet> sheetAt) {
        Index = index;
        Id = Utf8.Decode(batch.Id);
        Kind = batch.Kind;
        Bounds = batch.Bounds;
        Source = batch.Source;
        Part = batch.Part;
        Season = batch.Season;
        FirstLevel = batch.FirstLevel;
        QuadCounts = NativeList.Read(batch.LevelCount, batch.QuadCounts.At);
        Tables = NativeList.Read(batch.TableCount, at => tables[((int*)batch.Tables)[at]]);
        Colors = sheetAt(batch.Colors);
        Masks = sheetAt(batch.Masks);
        Instances = NativeList.Read(batch.InstanceCount, at => ((TreeInstance*)batch.Instances)[at]);
    }

    /// <summary>Its index among the contents' batches, or -1 for that of the characters' meshes.</summary>
    public int Index { get; }
    /// <summary>The same in the next export, unless the artist renames, removes or reorders its source.</summary>
    public string Id { get; }
    public BatchKind Kind { get; }
    /// <summary>Holds every instance, wherever the shader moves it.</summary>
    public BoundingBox Bounds { get; }
    /// <summary>The index of its block, reed bed or species.</summary>
    public int Source { get; }
    /// <summary>The index of its leaf group or impostor within the species.</summary>
    public int Part { get; }
    /// <summary>The season that impostors show.</summary>
    public Season Season { get; }
    /// <summary>Its finest level of detail, which is 3 for impostors and otherwise 0.</summary>
    public int FirstLevel { get; }
    /// <summary>One for each level of detail. Bark has no quads, as its meshes are in its species's file.</summary>
    public IReadOnlyList<int> QuadCounts { get; }
    /// <summary>Its constant tables. Batches may share one.</summary>
    public IReadOnlyList<Table> Tables { get; }
    /// <summary>Its "gs_colors", or null. Batches may share a sheet.</summary>
    public Sheet Colors { get; }
    /// <summary>Its "gs_masks", or null.</summary>
    public Sheet Masks { get; }
    /// <summary>Every tree of its species. Spectators and reeds have none, and are drawn once.</summary>
    public IReadOnlyList<TreeInstance> Instances { get; }
}

}
