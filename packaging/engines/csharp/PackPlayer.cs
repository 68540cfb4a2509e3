using System;
using Grandstand.Interop;

namespace Grandstand {

/// <summary>
/// Plays one pack through the C library, whose header grandstand.h has the details of each call. A call that the
/// library refuses throws a <see cref="PackException"/>. Posting, evaluating, culling and getting spectators do not
/// allocate. One thread at a time may use a player, but between its other calls any threads may get spectators, build
/// meshes, and cull with a view each.
/// </summary>
public sealed unsafe class PackPlayer : IDisposable {
    readonly PlayerHandle handle;
    readonly Frame frame;
    readonly Utf8 text = new Utf8();
    Characters characters;
    bool isDisposed;

    PackPlayer(PlayerHandle handle) {
        this.handle = handle;
        Contents = new PackContents(*NativeMethods.gs_get_contents(handle));
        frame = new Frame(Contents.Regions.Count);
    }

    public PackContents Contents { get; }

    /// <summary>Changes show from the next evaluation.</summary>
    public Conditions Conditions {
        get { return NativeMethods.gs_get_conditions(Handle); }
        set { Require(NativeMethods.gs_set_conditions(Handle, &value)); }
    }

    internal int MostMeshes => characters == null ? 0 : characters.MostMeshes;

    internal PlayerHandle Handle {
        get {
            ThrowIfDisposed();
            return handle;
        }
    }

    /// <summary>Opens a pack's folder, or a .gspack file, which stays open until the player is disposed of.</summary>
    public static PackPlayer Open(string path) => new PackPlayer(PlayerHandle.Open(path));

    /// <summary>Opens the bytes of a .gspack file. They are pinned and not copied, so do not change them.</summary>
    public static PackPlayer Open(byte[] archive) => new PackPlayer(PlayerHandle.Open(archive));

    /// <summary>Reads one of the pack's files, such as a sheet's PNG or a GLB, and checks its checksum.</summary>
    public byte[] ReadFile(string name) {
        byte[] encoded = text.Encode(name, nameof(name));
        UIntPtr size;
        Require(NativeMethods.gs_get_file_size(Handle, encoded, &size));
        var bytes = new byte[size.ToUInt64()];
        fixed(byte* start = bytes) {
            Require(NativeMethods.gs_get_file(Handle, encoded, start, size));
        }
        return bytes;
    }

    /// <summary>Reads every file, and throws at the first that is missing or damaged.</summary>
    public void CheckFiles() => Require(NativeMethods.gs_check_files(Handle));

    /// <summary>Reads the characters' meshes and bones, once. From then on, culling chooses who is a mesh.</summary>
    public Characters LoadCharacters() {
        NativeCharacters* loaded = NativeMethods.gs_load_characters(Handle);
        Require(loaded != null);
        characters = characters ?? new Characters(*loaded, *NativeMethods.gs_get_contents(Handle), Contents);
        GC.KeepAlive(handle);
        return characters;
    }

    /// <summary>The mesh of one level of detail, which never changes. Levels begin at the batch's first.</summary>
    public BatchMesh BuildMesh(Batch batch, int level) {
        if (batch == null || batch.Index < 0 || batch.Index >= Contents.Batches.Count ||
            Contents.Batches[batch.Index] != batch) {
            throw new ArgumentException("The batch is not one of this player's.", nameof(batch));
        }
        int fromFirst = level - batch.FirstLevel;
        var mesh =
            new BatchMesh(fromFirst >= 0 && fromFirst < batch.QuadCounts.Count ? batch.QuadCounts[fromFirst] : 0);
        fixed(MeshVertex* start = mesh.Vertices) {
            Require(NativeMethods.gs_write_mesh(Handle, batch.Index, level, start,
                                                new UIntPtr((uint)mesh.Vertices.Length)));
        }
        return mesh;
    }

    /// <summary>Forgets all that was posted, and takes a scenario's conditions, kits and perhaps its match.</summary>
    public void Begin(int scenario, bool recorded) => Require(NativeMethods.gs_begin(Handle, scenario, recorded));

    /// <summary>Times are seconds from the first kick-off. The side is the one that acts or scores.</summary>
    public void PostEvent(double time, MatchEvent kind, Side side) {
        Require(NativeMethods.gs_post_event(Handle, time, kind, side));
    }

    /// <summary>Posts any of the contents' events. A wave starts at the block nearest to its place.</summary>
    public void PostEvent(double time, string name, Side side, Float2? place = null) {
        Float2 at = place.GetValueOrDefault();
        Require(NativeMethods.gs_post_named_event(Handle, time, text.Encode(name, nameof(name)), side,
                                                  place.HasValue ? &at : null));
    }

    /// <summary>The score sets who leaves early. Until one is posted, it is the count of goal events.</summary>
    public void PostScore(double time, int home, int away) {
        Require(NativeMethods.gs_post_score(Handle, time, home, away));
    }

    /// <summary>The crowd turns to follow the ball. The carrier is the X and Z of the player who has it.</summary>
    public void PostBall(double time, Float3 position, Float2? carrier = null, bool inPlay = true) {
        Float2 at = carrier.GetValueOrDefault();
        Require(NativeMethods.gs_post_ball(Handle, time, &position, carrier.HasValue ? &at : null, inPlay));
    }

    /// <summary>The colours are sRGB, as 0xrrggbb.</summary>
    public void SetKit(int team, int primary, int secondary) {
        Require(NativeMethods.gs_set_kit(Handle, team, primary, secondary));
    }

    /// <summary>Refills the frame tables and the frame, which every camera shares. Time may run backwards.</summary>
    public Frame Evaluate(double time) {
        NativeFrame* evaluated = NativeMethods.gs_evaluate(Handle, time);
        Require(evaluated != null);
        frame.CopyFrom(evaluated);
        for (int at = 0; at < Contents.FrameTables.Count; ++at) {
            Contents.FrameTables[at].CopyTexels();
        }
        GC.KeepAlive(handle);
        return frame;
    }

    /// <summary>With no eye, there is no edge-on guard, and the sprite is the front one.</summary>
    public Spectator GetSpectator(int seat, Float3? eye = null) {
        Spectator spectator;
        WriteSpectators(seat, 1, eye, &spectator);
        return spectator;
    }

    /// <summary>Fills the start of the array with a run of seats, in one native call.</summary>
    public void GetSpectators(int firstSeat, int count, Spectator[] spectators, Float3? eye = null) {
        if (spectators == null || count < 0 || count > spectators.Length) {
            throw new ArgumentException("The array has no room for that many spectators.", nameof(spectators));
        }
        fixed(Spectator* start = spectators) {
            WriteSpectators(firstSeat, count, eye, start);
        }
    }

    /// <summary>Which way a leaf faces without wind, in its tree's space, as the eye looks at the origin.</summary>
    public Float3 GetLeafNormal(int species, int group, int leaf, Float3 eye) {
        Float3 normal;
        Require(NativeMethods.gs_get_leaf_normal(Handle, species, group, leaf, &eye, &normal));
        return normal;
    }

    /// <summary>Where the latest frame's wind takes a point of a tree, in the tree's own space.</summary>
    public Float3 Sway(int tree, Float3 point) {
        Float3 swayed;
        Require(NativeMethods.gs_sway(Handle, tree, &point, &swayed));
        return swayed;
    }

    /// <summary>Make one for each camera for which the library is to cull and choose levels of detail.</summary>
    public CullingView CreateView() => new CullingView(this);

    /// <summary>Lowers the pack's count of meshes, from each view's next culling.</summary>
    public void LimitMeshes(int count) => NativeMethods.gs_limit_meshes(Handle, Math.Max(count, 0));

    /// <summary>Leaves a block out of every view from its next culling, for a game that knows what hides it.</summary>
    public void HideBlock(int block, bool hidden) => Require(NativeMethods.gs_hide_chunk(Handle, block, hidden));

    /// <summary>The pack is closed once its views are disposed of too.</summary>
    public void Dispose() {
        isDisposed = true;
        handle.Dispose();
    }

    // The handle alone would not tell, because a view keeps it open.
    internal void ThrowIfDisposed() {
        if (isDisposed) {
            throw new ObjectDisposedException(nameof(PackPlayer));
        }
    }

    internal void Require(bool succeeded) {
        if (!succeeded) {
            string message = Utf8.Decode(NativeMethods.gs_last_error(handle));
            GC.KeepAlive(handle);
            throw new PackException(message);
        }
    }

    void WriteSpectators(int firstSeat, int count, Float3? eye, Spectator* spectators) {
        Float3 at = eye.GetValueOrDefault();
        Require(NativeMethods.gs_get_spectators(Handle, firstSeat, count, eye.HasValue ? &at : null, spectators));
    }
}

}
