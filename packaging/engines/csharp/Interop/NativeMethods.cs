using System;
using System.Runtime.InteropServices;

namespace Grandstand.Interop {

/// <summary>The calls of grandstand.h. A negative int reaches C as a number so large that it is refused.</summary>
static unsafe class NativeMethods {
    internal const int FrameTableCount = 3;
    internal const int CharacterLevelCount = 3;
    internal const int ErrorBytes = 512;
    const string Library = "grandstand";

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    internal static extern IntPtr gs_open(byte[] path, byte* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    internal static extern IntPtr gs_open_memory(IntPtr archive, UIntPtr size, byte* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_get_file_size(PlayerHandle player, byte[] name, UIntPtr* size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_get_file(PlayerHandle player, byte[] name, byte* buffer, UIntPtr capacity);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_check_files(PlayerHandle player);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    internal static extern void gs_close(IntPtr player);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    internal static extern IntPtr gs_last_error(PlayerHandle player);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    internal static extern NativeContents* gs_get_contents(PlayerHandle player);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    internal static extern NativeCharacters* gs_load_characters(PlayerHandle player);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_write_mesh(PlayerHandle player, int batch, int level, MeshVertex* vertices,
                                              UIntPtr capacity);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_begin(PlayerHandle player, int scenario,
                                         [MarshalAs(UnmanagedType.U1)] bool recorded);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_post_event(PlayerHandle player, double time, MatchEvent kind, Side side);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_post_named_event(PlayerHandle player, double time, byte[] name, Side side,
                                                    Float2* place);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_post_score(PlayerHandle player, double time, int home, int away);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_post_ball(PlayerHandle player, double time, Float3* position, Float2* carrier,
                                             [MarshalAs(UnmanagedType.U1)] bool inPlay);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    internal static extern Conditions gs_get_conditions(PlayerHandle player);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_set_conditions(PlayerHandle player, Conditions* conditions);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_set_kit(PlayerHandle player, int team, int primary, int secondary);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    internal static extern CullingCamera gs_look_at(Float3* eye, Float3* target, float fov, int width, int height);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    internal static extern NativeFrame* gs_evaluate(PlayerHandle player, double time);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    internal static extern IntPtr gs_create_view(PlayerHandle player);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    internal static extern void gs_destroy_view(IntPtr view);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    internal static extern NativeVisible* gs_cull(ViewHandle view, CullingCamera* camera);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    internal static extern void gs_limit_meshes(PlayerHandle player, int count);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_hide_chunk(PlayerHandle player, int chunk,
                                              [MarshalAs(UnmanagedType.U1)] bool hidden);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_get_spectators(PlayerHandle player, int first, int count, Float3* eye,
                                                  Spectator* spectators);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_get_leaf_normal(PlayerHandle player, int species, int group, int leaf, Float3* eye,
                                                   Float3* normal);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    [return:MarshalAs(UnmanagedType.U1)]
    internal static extern bool gs_sway(PlayerHandle player, int tree, Float3* point, Float3* swayed);
}

}
