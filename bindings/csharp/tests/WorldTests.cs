using System;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.InteropServices;
using Foeman.Raw;
using static Foeman.Tests.Stage;

namespace Foeman.Tests
{
    internal static class WorldTests
    {
        public static void EveryImportOfTheCoreIsInTheLibrary()
        {
            int count = 0;
            foreach (MethodInfo import in typeof(Native).GetMethods(BindingFlags.Public | BindingFlags.Static))
            {
                if (import.GetCustomAttribute<DllImportAttribute>().Value != "foeman") continue;
                Marshal.Prelink(import);
                count++;
            }
            Expect.True(count > 200, $"{count} is all of them");
        }

        public static void ADefStartsWithTheDefaultsOfC()
        {
            var noise = new FoeNoiseDef { Loudness = 0 };
            Expect.Equal("0 25 impact", $"{noise.Loudness} {noise.MaxRange} {noise.Tag}");
            Expect.True(default(FoeWorldDef).Hibernates, "a def that is only read has them too");
        }

        public static void EventsHaveTheirDetailsAndNamesTheirText()
        {
            using (FoeWorld world = Open())
            {
                FoeActor cultist = Duel(world);
                var seen = new List<string>();
                Play(world, 8, each =>
                {
                    if (each.Kind == FoeEventKind.State && each.Actor == cultist) seen.Add(each.State.To.ToString());
                    if (each.Kind == FoeEventKind.AbilityStart) seen.Add("tokens " + each.AbilityStart.Tokens[0].Count);
                    if (each.Kind == FoeEventKind.Damage && each.Damage.Source == cultist) seen.Add("wound");
                });
                foreach (string each in new[] { "combat.attack", "tokens 1", "wound" })
                {
                    Expect.Contains(string.Join(";", seen), each);
                }
                Expect.Equal("#0000abcd", new FoeName(0xABCD).ToString());
            }
        }

        public static void KeysOfEveryKindAreWrittenAndRead()
        {
            const string brain =
                "{keys: {flag: false, count: 0, place: [0, 0, 0], word: calm, friend: {type: actor}}, wait: 9}";
            using (FoeWorld world = WithImp(out FoeActor imp, brain))
            {
                string[] keys = { "flag", "count", "place", "word", "friend" };
                FoeValue[] values = { true, 2.5f, At(1, 2), new FoeName("hush"), imp };
                for (int i = 0; i < keys.Length; i++) world.WriteKey(imp, keys[i], values[i]);
                for (int i = 0; i < keys.Length; i++) Expect.Equal(values[i], world.ReadKey(imp, keys[i]));
                world.SetSetting(imp, "combat.attack_range", 7f);
                Expect.Equal(7f, world.ReadSetting(imp, "combat.attack_range").Number);
                world.SetSetting(imp, "combat.attack_range");
                Expect.True(world.ReadSetting(imp, "combat.attack_range").Number < 7, "null goes back to the type's");
            }
        }

        public static void ADeniedClaimOfTokensIsRoutine()
        {
            using (var catalogue = new FoeCatalogue())
            using (var world = new FoeWorld(catalogue))
            {
                FoeActor hero = world.Spawn("player", At(0, 5));
                FoeActor first = world.Spawn("melee_cultist", At(0, 0));
                FoeActor second = world.Spawn("melee_cultist", At(2, 0));
                FoeTokenCost[] all = { new FoeTokenCost { Pool = "melee", Count = 3 } };
                Expect.True(world.TryClaimTokens(first, hero, all, out FoeLease lease), "the pool is full");
                Expect.True(!world.TryClaimTokens(second, hero, all, out FoeLease _), "the pool is empty");
                world.ReleaseTokens(lease);
                Expect.True(!world.TryReleaseTokens(lease), "the lease has ended");
            }
        }

        public static void ACopyGoesOnAlikeAndARecordingOpens()
        {
            using (var catalogue = new FoeCatalogue())
            using (FoeWorld world = new FoeWorld(catalogue), twin = new FoeWorld(catalogue))
            {
                world.Spawn("player", At(0, 5));
                world.Spawn("melee_cultist", At(0, 0));
                world.RecordToMemory();
                Play(world, 1);
                twin.CopyFrom(world);
                Play(world, 1);
                Play(twin, 1);
                Expect.Equal(world.Hash, twin.Hash);
                Expect.Equal(60, StepsOf(world.StopRecording()));
            }
        }

        public static void HooksChangeHitsAndPoints()
        {
            var hooks = new FoeHooks
            {
                AdjustHit = (FoeActor victim, ref FoeHit hit) => hit.Amount *= 2,
                PickPoint = (FoeActor agent, FoeStop post, ref FoeVec3 point) => point = post.Area.Centre + At(3, 0),
            };
            using (var catalogue = new FoeCatalogue("types: {guard: {extends: melee_cultist, idle: {mode: defend}}}"))
            using (var world = new FoeWorld(catalogue, null, new FoeWorldDef { Hibernates = false }, hooks))
            {
                FoeActor guard = world.Spawn("guard", At(0, 0));
                var post = new FoeStop { Area = new FoeArea { Centre = At(0, 6), Radius = 4 } };
                world.SetRoute(guard, world.CreateRoute(new[] { post }), 0);
                Play(world, 10);
                Expect.Near(0, (world.ReadPose(guard).Position - At(3, 6)).Length, 0.6);
                world.Damage(guard, 10);
                Expect.Equal(20f, world.ReadActor(guard).MaxHealth - world.ReadActor(guard).Health);
            }
        }

        public static void ABatchOfRaysCanBlindAnAgent()
        {
            var hooks = new FoeHooks { CastRays = (rays, fractions, count) => Array.Clear(fractions, 0, count) };
            using (FoeWorld world = Open(hooks))
            {
                FoeActor cultist = Duel(world);
                Play(world, 3);
                Expect.Equal(FoeActor.None, world.ReadActor(cultist).Target);
            }
        }

        public static void TheGamesNavmeshLeadsABodyRoundItsCorners()
        {
            var hooks = new FoeHooks
            {
                Nearest = request => request.From.X < 50 ? request.From : (FoeVec3?)null,
                Walk = request => request.To == At(10, 0) && request.From.X < 5 ? request.From : request.To,
                Slide = request => request.To,
                Reachable = request => true,
                FindPath = (request, corners) =>
                {
                    corners.Add(new FoeCorner { Position = At(5, 5) });
                    corners.Add(new FoeCorner { Position = request.To });
                    return FoePathStatus.Complete;
                },
            };
            using (FoeWorld world = Open(hooks))
            {
                Expect.Fails(FoeStatus.OffLevel, "", () => world.Spawn("hero", At(60, 0)));
                FoeActor hero = world.Spawn("hero", At(0, 0));
                world.MoveTo(hero, At(10, 0), 0);
                Play(world, 0.2);
                Expect.Equal(At(5, 5), world.ReadIntent(hero).NextCorner);
                Play(world, 6);
                Expect.Near(0, (world.ReadPose(hero).Position - At(10, 0)).Length, 0.6);
            }
            Expect.Fails(FoeStatus.InvalidArgument, "find_paths", () => Open(new FoeHooks { Nearest = hooks.Nearest }));
        }

        public static void AMirrorShowsWhatItsFeedSends()
        {
            using (var catalogue = new FoeCatalogue())
            using (FoeWorld world = new FoeWorld(catalogue), mirror = FoeWorld.CreateMirror(catalogue))
            using (var feed = new FoeFeed(world))
            {
                FoeActor hero = world.Spawn("player", At(3, 4));
                world.Step(Tick);
                var packet = new byte[1200];
                mirror.ReadPacket(packet, feed.WritePacket(hero, packet));
                feed.ReadAck(packet, mirror.WriteAck(packet));
                Expect.True(mirror.IsMirror && !world.IsMirror, "it knows what it is");
                Expect.Near(0, (mirror.ReadPose(hero).Position - At(3, 4)).Length, 0.05);
            }
        }

        public static void InspectionIsDrawnAndItsTextOutlastsTheWorld()
        {
            var nodes = new FoeNodeInfo[1];
            var options = new FoeOption[4];
            var canvas = new Canvas();
            using (FoeWorld world = Open())
            {
                FoeActor cultist = Duel(world);
                Play(world, 2);
                Expect.True(world.GetNodes(cultist, nodes) > 1, "the count is of all");
                Expect.Equal(1, world.GetTargetOptions(cultist, options));
                Expect.Contains(world.Explain(cultist), "hero");
                world.Draw(canvas, FoeLayer.Bodies, cultist);
                Expect.True(canvas.Lines > 0 && canvas.Text.Length > 0, "a body was drawn");
            }
            Open().Dispose();
            Expect.True(nodes[0].IsRunning && nodes[0].Kind.Length > 3, "the root is running");
            Expect.Contains(nodes[0].Place.File, ".yaml");
            Expect.True(options[0].Terms[0].Label.Length > 3, "a term has a label");
        }

        public static void ACanvasMayChangeTheWorldThatItShows()
        {
            using (FoeWorld world = Open())
            {
                using (var level = FoeLevel.FromBoxes(20, 20)) world.SetLevel(level);
                Canvas quiet = new Canvas(), meddling = new Canvas { OnLine = () => world.SetLevel(null) };
                world.Draw(quiet);
                world.Draw(meddling);
                Expect.True(quiet.Lines > 1 && meddling.Lines == quiet.Lines, "it saw the whole navmesh");
            }
        }

        public static void ARawCallThrowsAsAMethodDoes()
        {
            using (FoeWorld world = Open())
            {
                Expect.Fails(FoeStatus.InvalidArgument, "seconds",
                    () => world.Call(pointer => Native.foe_world_step(pointer, -1)));
                Expect.Equal(
                    "stale id", Expect.Throws<FoeException>(() => world.Call(pointer => FoeStatus.StaleId)).Message);
            }
        }

        private static unsafe int StepsOf(byte[] file)
        {
            IntPtr recording;
            FoeRecordingInfo info;
            fixed (byte* bytes = file)
            {
                Expect.Equal(
                    FoeStatus.Ok, Native.foe_recording_load(bytes, (UIntPtr)file.Length, null, &recording, null));
            }
            Native.foe_recording_read(recording, &info, (UIntPtr)sizeof(FoeRecordingInfo));
            Native.foe_recording_destroy(recording);
            return info.Steps;
        }

        private sealed class Canvas : IFoeCanvas
        {
            public Action OnLine { get; set; }

            public int Lines { get; private set; }

            public string Text { get; private set; } = "";

            public void DrawLine(FoeVec3 start, FoeVec3 finish, FoePen pen)
            {
                Lines++;
                OnLine?.Invoke();
            }

            public void DrawText(FoeVec3 position, string text, FoePen pen) => Text += text;
        }
    }
}
