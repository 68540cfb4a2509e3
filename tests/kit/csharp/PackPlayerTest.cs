using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Grandstand;

/// <summary>
/// Each public method is a test. Expected values come from the project zones-and-trees in
/// tests/specification/projects.py, and from the files of its pack's folder.
/// </summary>
sealed class PackPlayerTest {
    static readonly CullingCamera FromAbove = CullingCamera.LookAt(new Float3(0, 400, 1), new Float3(), 60, 800, 800);
    static string folder;

    readonly PackPlayer player = PackPlayer.Open(Archive);

    static string Archive => folder + ".gspack";
    PackContents Contents => player.Contents;

    static void Main(string[] arguments) {
        folder = arguments[0];
        foreach (MethodInfo test in typeof(PackPlayerTest)
                     .GetMethods()
                     .Where(each => each.DeclaringType != typeof(object))) {
            Console.WriteLine(test.Name);
            var fixture = new PackPlayerTest();
            test.Invoke(fixture, null);
            fixture.player.Dispose();
        }
    }

    public void ListsTheProjectsItems() {
        Check(Contents.Name == "Stade Océane" && Contents.Events.Last() == "花火");
        Check(Contents.Teams.SequenceEqual(new[] { "red", "blue", "green" }));
        Check(Contents.Regions[1] == "terrace" && Contents.Modes[2] == "goal" && Contents.Poses[8] == "flag");
        Check(Contents.Scenarios.Single() == "match" && Contents.ReedBeds.Count == 2 && Contents.HallFile == null);
        Check(Contents.FieldCenter.Equals(new Float2(7, -4)) && Contents.FieldYaw == 25);
        Check(Contents.Blocks.Count == 9 && Contents.SeatCount == FileOf("crowd-seats.bin").Length / 16);
        Check(Contents.Instances[1].Position.Equals(new Float3(89, 0, -29)) && Contents.Instances[1].Yaw == 120);
        Check(Contents.Trees[1].Model.Column3.Equals(new Float4(89, 0, -29, 1)) && Contents.Trees[1].Species == 1);
        Check(Contents.Species[1].GroupCount == 8 && Contents.Species[1].BarkFile == "species-1-bark.glb");
        Check(BatchesOf(BatchKind.Bark).ElementAt(1).Instances.Single().Tree == 1);
    }

    public void LoadedCharactersAreMeshesFromNearby() {
        Characters characters = player.LoadCharacters();
        Check(characters == player.LoadCharacters() && characters.Batch.Kind == BatchKind.Characters);
        byte[] bones = FileOf("crowd-characters-bones.bin");
        Check(characters.Batch.Tables.Single(each => each.Name == "gs_bones")
                  .Texels.Take(bones.Length)
                  .SequenceEqual(bones));
        CharacterMesh mesh = characters.Meshes.Single();
        Check(mesh.Vertices.Length == FileOf("crowd-characters-vertices.bin").Length / 32);
        Check(mesh.Indices.Sum(level => level.Length) == FileOf("crowd-characters-triangles.bin").Length / 2);
        Check(mesh.Vertices.All(each => each.Weights.X + each.Weights.Y + each.Weights.Z + each.Weights.W == 255));
        player.Evaluate(0);
        using (CullingView view = player.CreateView()) {
            view.Cull(FromAbove);
            Check(view.MeshSeats.Count == 0 && view.MeshRange.Y == 0);
            view.Cull(CullingCamera.LookAt(new Float3(0, 400, 1), new Float3(), 60, 80000, 80000));
            Check(view.MeshSeats.Count > 0 && view.MeshDraws.Sum(draw => draw.Count) == view.MeshSeats.Count);
        }
    }

    public void ConstantTablesHoldThePacksFiles() {
        Action<Batch, string, string> check = (batch, name, file) => {
            Table table = batch.Tables.Single(each => each.Name == name);
            Check(table.Texels.Take(FileOf(file).Length).SequenceEqual(FileOf(file)) && table.PreviousTexels == null);
            Check(table.Width == (table.Format == TableFormat.Rgba8 ? 2048 : 512));
        };
        Check(Contents.Tables.All(table => table.Height > 0));
        check(Contents.Batches[0], "gs_seats", "crowd-seats.bin");
        check(Contents.Batches[8], "gs_crowd", "tables-crowd.bin");
        check(BatchesOf(BatchKind.Leaves).First(), "gs_leaves", "species-0-groups-0-leaves.bin");
        check(BatchesOf(BatchKind.Reeds).Last(), "gs_settings", "tables-reeds-1.bin");
    }

    public void SheetsNameTheirPictures() {
        Check(Contents.Batches[0].Colors == Contents.Batches[1].Colors &&
              BatchesOf(BatchKind.Bark).First().Colors == null);
        Check(Contents.Batches[0].Masks.Files[1][0].StartsWith("crowd-sheet-mask-1", StringComparison.Ordinal));
        foreach (Sheet sheet in Contents.Batches.Select(batch => batch.Colors).Where(each => each != null).Distinct()) {
            for (int level = 0; level < sheet.Files.Count; ++level) {
                byte[] png = player.ReadFile(sheet.Files[level].Last());
                Check(png.SequenceEqual(FileOf(sheet.Files[level].Last())));
                Check((png[18] << 8 | png[19]) == sheet.Width >> level);
                Check((png[22] << 8 | png[23]) * sheet.Files[level].Count == (sheet.Height >> level) * sheet.Layers);
            }
        }
    }

    public void MeshesHaveAQuadForEachSeatAndLeaf() {
        int seat = 0;
        foreach (Batch block in BatchesOf(BatchKind.Spectators)) {
            BatchMesh mesh = player.BuildMesh(block, 0);
            Check(mesh.Indices.Skip(6).Take(6).SequenceEqual(new[] { 4, 5, 6, 4, 6, 7 }));
            for (int at = 0; at < mesh.Vertices.Length; at += 4, ++seat) {
                MeshVertex vertex = mesh.Vertices[at + 2];
                Check(vertex.Quad == seat && vertex.Source == block.Index && vertex.Corner.Equals(new Float2(1, 1)));
                Check(vertex.Position.X > block.Bounds.Low.X && vertex.Position.X < block.Bounds.High.X);
            }
        }
        Check(seat == FileOf("crowd-seats.bin").Length / 16);
        Check(player.BuildMesh(BatchesOf(BatchKind.Leaves).First(), 0).Vertices.Length == 4 * 12);
        Check(player.BuildMesh(BatchesOf(BatchKind.Impostors).First(), 3).Indices.Length == 6);
        Check(player.BuildMesh(BatchesOf(BatchKind.Bark).First(), 2).Vertices.Length == 0);
    }

    public void KitsReachTheFrameTablesAndTheLastFrameIsKept() {
        Table regions = Contents.FrameTables.Single(table => table.Name == "gs_regions");
        const int homePrimaryRed = 16 * 9;
        player.Evaluate(1);
        player.SetKit(0, 0x330000, 0xffffff);
        player.Evaluate(2);
        Check(Math.Abs(BitConverter.ToSingle(regions.Texels, homePrimaryRed) - 0x33 / 255.0) < 1e-6);
        Check(Math.Abs(BitConverter.ToSingle(regions.PreviousTexels, homePrimaryRed) - 0xd2 / 255.0) < 1e-6);
    }

    public void ConditionsChangeTheLightAndTheCrowd() {
        Conditions conditions = player.Conditions;
        // A pack's wind has the field's yaw in it.
        Check(conditions.AwayTeam == 1 && conditions.WindDirection == 70 + 25 && conditions.WindGusts == 0.7f);
        var spectators = new Spectator[Contents.SeatCount];
        Check(player.Evaluate(600).Floodlit == 0);
        player.GetSpectators(0, spectators.Length, spectators);
        Check(spectators.Any(each => each.Occupied) && spectators.Last().Position.X > 10);
        conditions.Hour = 0;
        conditions.Attendance = 0;
        player.Conditions = conditions;
        Check(player.Evaluate(600).Floodlit == 1);
        player.GetSpectators(0, spectators.Length, spectators);
        Check(!spectators.Any(each => each.Occupied));
    }

    public void TheCrowdHeedsNamedEventsAndTheScore() {
        player.PostEvent(10, "花火", Side.Neither);
        Check(Contents.Modes[player.Evaluate(12).Regions[0].Mode] == "goal");
        const int away = 2;
        float whileLevel = player.Evaluate(5000).Regions[away].Fill;
        player.PostScore(100, 5, 0);
        Check(player.Evaluate(5000).Regions[away].Fill < whileLevel);
    }

    public void ViewsCullApart() {
        player.Evaluate(0);
        player.HideBlock(3, true);
        using (CullingView all = player.CreateView(), none = player.CreateView()) {
            all.Cull(FromAbove);
            none.Cull(CullingCamera.LookAt(new Float3(0, 400, 0), new Float3(0, 800, 1), 60, 800, 800));
            Check(none.Batches.Count == 0 && all.Trees.OrderBy(tree => tree).SequenceEqual(Enumerable.Range(0, 5)));
            Check(all.Batches.Count(seen => Contents.Batches[seen.Batch].Kind == BatchKind.Spectators) == 8);
            VisibleBatch last = all.Batches.Last();
            Check(last.Level == 3 &&
                  Contents.Trees[all.Trees[last.FirstTree]].Species == Contents.Batches[last.Batch].Source);
        }
    }

    public void FramesAllocateNothing() {
        CullingView view = player.CreateView();
        var spectators = new Spectator[20];
        Action<double> play = time => {
            player.PostEvent(time, MatchEvent.Pass, Side.Home);
            player.PostEvent(time, "花火", Side.Away, new Float2(1, 2));
            player.PostBall(time, new Float3(1, 0, 2), new Float2(1, 2));
            player.PostScore(time, 1, 0);
            player.Conditions = player.Conditions;
            player.SetKit(0, 0, player.Evaluate(time).Regions[0].Mode);
            player.GetSpectators(5, spectators.Length, spectators, FromAbove.Eye);
            view.Cull(CullingCamera.LookAt(FromAbove.Eye, player.GetSpectator(0).Position, 60, 800, 800));
            player.HideBlock(0, view.Batches[0].Level > 0);
        };
        play(0);
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int time = 1; time <= 1000; ++time) {
            play(time);
        }
        Check(GC.GetAllocatedBytesForCurrentThread() == before);
        player.BuildMesh(Contents.Batches[0], 0);
        Check(GC.GetAllocatedBytesForCurrentThread() > before);
    }

    public void PathsMayBeBeyondAscii() {
        File.Copy(Archive, "町 é 🏟.gspack");
        foreach (string path in new[] { "町 é 🏟.gspack", folder }) {
            using (PackPlayer opened = PackPlayer.Open(path)) {
                opened.CheckFiles();
                Check(opened.ReadFile("pack.json").SequenceEqual(FileOf("pack.json")));
            }
        }
    }

    public void RefusalsGiveTheLibrarysReason() {
        string longPath = string.Concat(Enumerable.Repeat("町/", 80)) + "無.gspack";
        Throws<PackException>(longPath + ": cannot be read", () => PackPlayer.Open(longPath));
        Throws<PackException>("is cut short", () => PackPlayer.Open(File.ReadAllBytes(Archive).Take(5000).ToArray()));
        Throws<PackException>("is empty", () => PackPlayer.Open(new byte[0]));
        Throws<PackException>("must come first", () => player.GetSpectator(0));
        Throws<PackException>("must come first", () => player.CreateView().Cull(FromAbove));
        Throws<PackException>("the time must be", () => player.Evaluate(double.NaN));
        Throws<PackException>("no event of that name", () => player.PostEvent(0, "花", Side.Home));
        Throws<PackException>("no such event", () => player.PostEvent(0, (MatchEvent)99, Side.Home));
        Throws<PackException>("under 10,000", () => player.PostScore(0, -1, 0));
        Throws<PackException>("no such scenario", () => player.Begin(-1, false));
        Throws<PackException>("the hour must be", () => player.Conditions = new Conditions { Hour = 25 });
        Throws<PackException>("no such file", () => player.ReadFile("absent.png"));
        Throws<PackException>("no such level", () => player.BuildMesh(Contents.Batches[0], 1));
    }

    public void ArgumentsThatWouldMisleadCAreRefused() {
        Throws<ArgumentException>("no room", () => player.GetSpectators(0, 3, new Spectator[2]));
        Throws<ArgumentException>("null character", () => PackPlayer.Open(Archive + "\0.bak"));
        Throws<ArgumentNullException>("archive", () => PackPlayer.Open((byte[])null));
        using (PackPlayer other = PackPlayer.Open(Archive)) {
            Throws<ArgumentException>("not one of", () => player.BuildMesh(other.Contents.Batches[0], 0));
        }
    }

    public void TheFileClosesWithThePlayersLastView() {
        File.Copy(Archive, "held.gspack");
        Func<bool> isOpen = () => Directory.GetFiles("/proc/self/fd")
                                      .Any(link => LinkTarget(link).EndsWith("/held.gspack", StringComparison.Ordinal));
        PackPlayer held = PackPlayer.Open("held.gspack");
        CullingView view = held.CreateView();
        held.Dispose();
        Throws<ObjectDisposedException>("PackPlayer", () => held.Evaluate(0));
        Throws<ObjectDisposedException>("PackPlayer", () => view.Cull(FromAbove));
        Check(isOpen());
        view.Dispose();
        view.Dispose();
        held.Dispose();
        Check(!isOpen() && held.Contents.Name == "Stade Océane");
        CullingView disposed = player.CreateView();
        disposed.Dispose();
        Throws<ObjectDisposedException>("", () => disposed.Cull(FromAbove));
    }

    public void BytesOutliveTheCallersReference() {
        using (PackPlayer opened = PackPlayer.Open(File.ReadAllBytes(Archive))) {
            for (int round = 0; round < 8; ++round) {
                GC.Collect();
                Array.Fill(new byte[new FileInfo(Archive).Length], byte.MaxValue);
            }
            Check(opened.ReadFile("pack.json").SequenceEqual(FileOf("pack.json")));
        }
    }

    IEnumerable<Batch> BatchesOf(BatchKind kind) => Contents.Batches.Where(batch => batch.Kind == kind);

    static byte[] FileOf(string name) => File.ReadAllBytes(Path.Combine(folder, name));

    static string LinkTarget(string link) => Mono.Unix.UnixPath.TryReadLink(link) ?? "";

    static void Check(bool holds, [CallerLineNumber] int line = 0) {
        if (!holds) {
            throw new InvalidOperationException($"The check on line {line} failed.");
        }
    }

    static void Throws<T>(string words, Action call, [CallerLineNumber] int line = 0)
        where T : Exception {
        string message = null;
        try {
            call();
        } catch (T error) {
            message = error.Message;
        }
        Check(message != null && message.Contains(words), line);
    }
}
