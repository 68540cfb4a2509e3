using System;
using System.Collections.Generic;
using Grandstand.Interop;

namespace Grandstand {

public struct CullingCamera {
    public Float3 Eye, Target;
    /// <summary>From the top of the picture to the bottom.</summary>
    public float Fov;
    /// <summary>With the field of view, this sets the levels of detail, and who is a mesh.</summary>
    public int PixelsHigh;
    /// <summary>From the pack's space to OpenGL's clip space. A game may put its own here.</summary>
    public Float4x4 ViewProjection;

    /// <summary>The camera that the editor's preview would use, for a picture of that size in pixels.</summary>
    public static unsafe CullingCamera LookAt(Float3 eye, Float3 target, float fov, int width, int height) =>
        NativeMethods.gs_look_at(&eye, &target, fov, Math.Max(width, 0), Math.Max(height, 0));
}

/// <summary>One draw.</summary>
public struct VisibleBatch {
    /// <summary>An index into the contents' batches.</summary>
    public int Batch;
    public int Level;
    /// <summary>Its range of the view's trees.</summary>
    public int FirstTree, TreeCount;
    /// <summary>To its bounds, or to the middle of its nearest tree.</summary>
    public float Distance;
}

/// <summary>What the shader library's gsCharacterVertex takes of an instance.</summary>
public struct MeshSeat {
    public int Seat, Chunk;
}

/// <summary>One instanced draw of a character's mesh.</summary>
public struct MeshDraw {
    public int Character, Level;
    /// <summary>Its range of the view's mesh seats.</summary>
    public int First, Count;
}

/// <summary>What one camera sees. It and its player may be disposed of in either order.</summary>
public sealed class CullingView : IDisposable {
    readonly PackPlayer player;
    readonly ViewHandle handle;
    readonly List<VisibleBatch> batches;
    readonly List<int> trees;
    readonly List<MeshDraw> meshDraws;
    readonly List<MeshSeat> meshSeats;

    internal CullingView(PackPlayer player) {
        this.player = player;
        // With room for everything at once, culling never allocates.
        int mostDraws = 0;
        foreach (Batch batch in player.Contents.Batches) {
            mostDraws += batch.QuadCounts.Count;
        }
        batches = new List<VisibleBatch>(mostDraws);
        trees = new List<int>(player.Contents.Trees.Count);
        meshDraws = new List<MeshDraw>(player.MostMeshes);
        meshSeats = new List<MeshSeat>(player.MostMeshes);
        IntPtr view = NativeMethods.gs_create_view(player.Handle);
        player.Require(view != IntPtr.Zero);
        handle = new ViewHandle(view, player.Handle);
    }

    /// <summary>By kind, and then nearest first. Index it in a frame, because foreach allocates.</summary>
    public IReadOnlyList<VisibleBatch> Batches => batches;
    /// <summary>Indices into the contents' trees and instances.</summary>
    public IReadOnlyList<int> Trees => trees;
    /// <summary>There are none until the player has loaded its characters.</summary>
    public IReadOnlyList<MeshDraw> MeshDraws => meshDraws;
    public IReadOnlyList<MeshSeat> MeshSeats => meshSeats;
    /// <summary>gsCharacterVertex takes both numbers, and gsSpectatorVertex takes Y.</summary>
    public Float2 MeshRange { get; private set; }

    /// <summary>Refills the lists for the season of the latest frame.</summary>
    public unsafe void Cull(CullingCamera camera) {
        player.ThrowIfDisposed();
        NativeVisible* visible = NativeMethods.gs_cull(handle, &camera);
        player.Require(visible != null);
        batches.Clear();
        for (int at = 0; at < visible->BatchCount; ++at) {
            batches.Add(((VisibleBatch*)visible->Batches)[at]);
        }
        trees.Clear();
        for (int at = 0; at < visible->TreeCount; ++at) {
            trees.Add(((int*)visible->Trees)[at]);
        }
        meshDraws.Clear();
        for (int at = 0; at < visible->MeshDrawCount; ++at) {
            meshDraws.Add(((MeshDraw*)visible->MeshDraws)[at]);
        }
        meshSeats.Clear();
        for (int at = 0; at < visible->MeshSeatCount; ++at) {
            meshSeats.Add(((MeshSeat*)visible->MeshSeats)[at]);
        }
        MeshRange = visible->MeshRange;
        GC.KeepAlive(handle);
    }

    public void Dispose() => handle.Dispose();
}

}
