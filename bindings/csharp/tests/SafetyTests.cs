using System;
using System.Reflection;
using System.Threading;
using static Foeman.Tests.Stage;

namespace Foeman.Tests
{
    internal static class SafetyTests
    {
        public static void AnErrorInCHasItsStatusAndItsMessage()
        {
            using (FoeWorld world = Open())
            {
                FoeActor cultist = Duel(world);
                Expect.Fails(FoeStatus.UnknownName, "no type with that name (given `dragon`)",
                    () => world.Spawn("dragon", At(0, 0)));
                Expect.Fails(
                    FoeStatus.InvalidArgument, "not a number", () => world.MoveTo(cultist, At(float.NaN, 0), 0));
                world.Despawn(cultist);
                Expect.Fails(FoeStatus.StaleId, "stale id", () => world.ReadActor(cultist));
                Expect.True(!world.TryReadActor(cultist, out FoeActorInfo _), "a stale id is routine");
                Expect.Fails(FoeStatus.BadData, "save", () => world.Load(new byte[100]));
            }
            using (var catalogue = new FoeCatalogue())
            {
                var def = new FoeWorldDef { MaxActors = -1 };
                Expect.Fails(
                    FoeStatus.InvalidArgument, "max_actors", () => new FoeWorld(catalogue, null, def).Dispose());
            }
        }

        public static void CIsNeverGivenMoreThanAnArrayHolds()
        {
            using (FoeWorld world = Open())
            {
                FoeActor cultist = Duel(world);
                Expect.Throws<ArgumentOutOfRangeException>(() => world.ReadIntents(new FoeIntent[2], 3));
                Expect.Throws<ArgumentOutOfRangeException>(() => world.WritePoses(new FoePose[2], -1));
                Expect.Throws<ArgumentNullException>(() => world.WritePoses(null));
                Expect.Throws<ArgumentException>(() => world.AddTag(cultist, "a\0b", 1));
                Expect.Equal(2, world.GetActors(null));
                Expect.Equal(2, world.GetActors(new FoeActor[1]));
                world.Step(Tick);
                Expect.Throws<ArgumentOutOfRangeException>(() => GC.KeepAlive(world.Events[world.Events.Count]));
                Expect.Throws<ArgumentOutOfRangeException>(() => GC.KeepAlive(world.Events[-1]));
                Expect.Throws<ArgumentOutOfRangeException>(() => GC.KeepAlive(new FoeWindowDef().Sockets[4]));
                Expect.Throws<InvalidOperationException>(() => GC.KeepAlive(world.Events[0].Damage));
            }
        }

        public static void UseAfterDisposeThrows()
        {
            var catalogue = new FoeCatalogue();
            FoeLevel level = FoeLevel.FromBoxes(9, 9);
            var world = new FoeWorld(catalogue, level);
            var feed = new FoeFeed(world);
            world.Spawn("player", At(4, 4));
            world.Step(Tick);
            FoeEvents events = world.Events;
            world.Dispose();
            Expect.Fails(FoeStatus.StaleId, "world", () => feed.WritePacket(FoeActor.None, new byte[1000]));
            foreach (FoeResource each in new FoeResource[] { catalogue, level, world, feed }) each.Dispose();
            Action[] uses =
            {
                () => world.Step(Tick), () => world.Save(), () => GC.KeepAlive(world.Hash),
                () => GC.KeepAlive(events[0]), () => world.Call(pointer => FoeStatus.Ok), () => catalogue.Pack(),
                () => catalogue.ReadType("player"), () => level.CastRay(At(0, 0), At(1, 1)),
                () => feed.ReadAck(new byte[8]), () => new FoeFeed(world).Dispose(),
                () => new FoeWorld(catalogue).Dispose(),
            };
            foreach (Action use in uses) Expect.Throws<ObjectDisposedException>(use);
            using (FoeWorld other = Open())
            {
                Expect.Throws<ObjectDisposedException>(() => other.Reload(catalogue));
                Expect.Throws<ObjectDisposedException>(() => other.SetLevel(level));
                Expect.Throws<ObjectDisposedException>(() => other.CopyFrom(world));
                other.Step(Tick);
            }
        }

        public static void AHooksExceptionComesOutOfTheStepWhichFinishes()
        {
            bool throws = true;
            var hooks = new FoeHooks { CastRay = ray => throws ? throw new FormatException("mine") : 1 };
            using (FoeWorld world = Open(hooks))
            {
                FoeActor cultist = Duel(world);
                Expect.Equal("mine", Expect.Throws<FormatException>(() => world.Step(1)).Message);
                Expect.Equal(1.0, world.Time);
                throws = false;
                Play(world, 2);
                Expect.True(!world.ReadActor(cultist).Target.IsNone, "the world went on");
            }
        }

        public static void ATaskThatThrowsFailsAndOnlyTheFirstExceptionIsThrown()
        {
            int calls = 0, strays = 0;
            var act = new Act(call =>
            {
                // An earlier task's exception must not come out of this call.
                try { call.World.ReadActor(call.Agent); }
                catch (FormatException) { strays++; }
                throw new FormatException("call " + ++calls);
            });
            using (FoeWorld world = WithImp(out FoeActor _, "{act: {}}", act))
            {
                world.Spawn("imp", At(3, 3));
                var failure = Expect.Throws<FormatException>(() => world.Step(1));
                Expect.Equal("call 1", failure.Message);
                Expect.Contains(failure.StackTrace, "Act.Update");
                Expect.True(calls > 1 && strays == 0, "the other tasks ran undisturbed");
                Expect.Equal(FoeExitReason.Failed, act.Reason);
            }
        }

        public static void EveryOtherHookMayThrow()
        {
            FoeHooks[] hooks =
            {
                new FoeHooks { CastRays = (rays, fractions, count) => fractions[-count] = 0 },
                new FoeHooks { AdjustHit = (FoeActor victim, ref FoeHit hit) => Overrun() },
                new FoeHooks { ClassifyContact = (ref FoeContact contact) => Overrun() },
                new FoeHooks { SpendsSwing = (victim, result) => Overrun() > 0 },
                new FoeHooks { Nearest = request => At(Overrun(), 0), FindPath = (request, corners) => 0 },
                new FoeHooks { Nearest = asked => asked.From, FindPath = (asked, way) => (FoePathStatus)Overrun() },
            };
            foreach (FoeHooks each in hooks)
            {
                using (FoeWorld world = Open(each))
                {
                    Expect.Throws<IndexOutOfRangeException>(() => { Duel(world); Play(world, 15); });
                }
            }
        }

        public static void ACallbackCannotStepItsWorld()
        {
            using (FoeWorld world = WithImp(out FoeActor _, "{act: {}}", new Act(call => call.World.Step(Tick))))
            {
                Expect.Fails(FoeStatus.InCallback, "callback", () => world.Step(1));
            }
        }

        public static void ACallbackMayDisposeItsWorld()
        {
            int calls = 0;
            FoeWorld world = WithImp(out FoeActor _, "{act: {}}", new Act(call => { calls++; call.World.Dispose(); }));
            world.Step(2);
            Expect.True(calls > 1 && world.IsDisposed, "the step went on to its end");
            Expect.Throws<ObjectDisposedException>(() => world.Step(Tick));
        }

        public static void ACallThatIsKeptIsUseless()
        {
            FoeCall kept = null;
            using (FoeWorld world = WithImp(out FoeActor _, "{act: {}}", new Act(call => kept = call))) world.Step(1);
            Expect.Throws<InvalidOperationException>(() => kept.WakeIn = 1);
        }

        public static void NodesAndHooksLastAsLongAsTheirWorld()
        {
            int calls = 0, rays = 0;
            using (FoeWorld world = Open(new FoeHooks { CastRay = ray => Math.Min(++rays, 1) }))
            {
                using (FoeCatalogue catalogue = Brain("{act: {}}", new Act(call => calls++))) world.Reload(catalogue);
                world.Spawn("imp", At(0, 0));
                world.Spawn("player", At(0, 5));
                Collect();
                Play(world, 1);
                Expect.True(calls > 0 && rays > 0, "both were called");
            }
        }

        public static void AWorldThatItsOwnHooksReferToIsStillCollected()
        {
            // Mono takes any stale word on a stack for a reference, so they are made on a thread that then ends.
            var forgotten = new WeakReference[8];
            var maker = new Thread(() =>
            {
                for (int i = 0; i < forgotten.Length; i++) forgotten[i] = ForgetWorld();
            });
            maker.Start();
            maker.Join();
            Collect();
            Expect.True(Array.Exists(forgotten, each => !each.IsAlive), "some were collected");
        }

        public static void ThreadsTakeTurnsAndMayDisposeAtAnyTime()
        {
            FoeWorld world = Open();
            Duel(world);
            var threads = new Thread[3];
            int stopped = 0;
            for (int i = 0; i < threads.Length; i++)
            {
                threads[i] = new Thread(() =>
                {
                    try
                    {
                        while (world.Time < 20) Play(world, Tick);
                        world.Dispose();
                        world.Step(Tick);
                    }
                    catch (ObjectDisposedException) { Interlocked.Increment(ref stopped); }
                });
                threads[i].Start();
            }
            foreach (Thread thread in threads) thread.Join();
            Expect.Equal(threads.Length, stopped);
        }

        public static void AnOlderLibraryIsRefused()
        {
            Type[] texts = { typeof(string), typeof(string) };
            const BindingFlags hidden = BindingFlags.Static | BindingFlags.NonPublic;
            MethodInfo check = typeof(FoeLibrary).GetMethod("CheckVersion", hidden, null, texts, null);
            check.Invoke(null, new object[] { "1.10.0", "1.9.0" });
            foreach (string version in new[] { "1.8.9", "2.0.0" })
            {
                var failure = Expect.Throws<TargetInvocationException>(() => check.Invoke(null,
                    new object[] { version, "1.9.0" }));
                Expect.Contains(failure.InnerException.Message, "is version " + version);
            }
        }

        private static WeakReference ForgetWorld()
        {
            FoeWorld world = null;
            FoeCatalogue catalogue = Brain("{act: {}}", new Act(call => world.Exists(call.Agent)));
            var hooks = new FoeHooks { CastRay = ray => (float)world.Time };
            world = new FoeWorld(catalogue, null, new FoeWorldDef { MaxActors = 4 }, hooks);
            GC.KeepAlive(new FoeFeed(world));
            return new WeakReference(world);
        }

        private static int Overrun() => Array.Empty<int>()[0];
    }
}
