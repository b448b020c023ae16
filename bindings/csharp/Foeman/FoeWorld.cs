using System;
using System.Collections.Generic;
using System.Threading;
using Foeman.Raw;

namespace Foeman
{
    /// <summary>
    /// The actors, and everything that they know and are doing. Between steps a call acts at once, and its events
    /// arrive with the next step's. Threads take turns at one world, and can step different worlds at once.
    /// </summary>
    public sealed unsafe partial class FoeWorld : FoeResource
    {
        /// <summary>A node is told only the C world that called it. Each value is that world's weak context.</summary>
        private static readonly Dictionary<long, IntPtr> Contexts = new Dictionary<long, IntPtr>();

        private Drawing _spareDrawing;

        /// <summary>With no level the ground is open. The def gives the seed, the threads and the capacities.</summary>
        public FoeWorld(
            FoeCatalogue catalogue, FoeLevel level = null, FoeWorldDef def = default(FoeWorldDef),
            FoeHooks hooks = null)
            : this(false, catalogue, level, def, hooks)
        {
        }

        private FoeWorld(bool isMirror, FoeCatalogue catalogue, FoeLevel level, FoeWorldDef def, FoeHooks hooks)
            : base(Destroy, new object())
        {
            Catalogue = catalogue ?? throw new ArgumentNullException(nameof(catalogue));
            Hooks = new HookCalls(hooks ?? new FoeHooks());
            try
            {
                Create(isMirror, level, def);
            }
            catch
            {
                Handle.Abandon();
                throw;
            }
        }

        /// <summary>The definitions in force. The world does not need them to stay undisposed.</summary>
        public FoeCatalogue Catalogue { get; private set; }

        /// <summary>Those of the latest step, in the order in which they happened.</summary>
        public FoeEvents Events => new FoeEvents(this);

        internal HookCalls Hooks { get; }

        /// <summary>A world that only shows what a <see cref="FoeFeed"/> tells it.</summary>
        public static FoeWorld CreateMirror(
            FoeCatalogue catalogue, FoeLevel level = null, FoeWorldDef def = default(FoeWorldDef),
            FoeHooks hooks = null)
        {
            return new FoeWorld(true, catalogue, level, def, hooks);
        }

        /// <summary>Spawns an actor with its feet at the position. A <see cref="FoeActorDef"/> can say more.</summary>
        public FoeActor Spawn(FoeName type, FoeVec3 position, FoeGamePart gameParts = FoeGamePart.None) =>
            Spawn(new FoeActorDef { Type = type, Position = position, GameParts = gameParts });

        /// <summary>A plain blow. A <see cref="FoeDamageDef"/> can say more.</summary>
        public void Damage(FoeActor victim, float amount, FoeActor source = default(FoeActor)) =>
            Damage(new FoeDamageDef { Victim = victim, Amount = amount, Source = source });

        /// <summary>Where one body is. For many, <see cref="ReadPoses"/> is quicker.</summary>
        public FoePose ReadPose(FoeActor actor)
        {
            var pose = new FoePose { Actor = actor };
            using (var call = Enter()) Check(Native.foe_world_read_poses(call.Pointer, &pose, 1), IntPtr.Zero);
            return pose;
        }

        /// <summary>Says where one body is. For many, <see cref="WritePoses"/> is quicker.</summary>
        public void WritePose(FoePose pose)
        {
            using (var call = Enter()) Check(Native.foe_world_write_poses(call.Pointer, &pose, 1), call.Pointer);
        }

        /// <summary>What one actor wants of its body. For many, <see cref="ReadIntents"/> is quicker.</summary>
        public FoeIntent ReadIntent(FoeActor actor)
        {
            var intent = new FoeIntent { Actor = actor };
            using (var call = Enter()) Check(Native.foe_world_read_intents(call.Pointer, &intent, 1), IntPtr.Zero);
            return intent;
        }

        /// <summary>A patrol path or a territory. A type's <c>idle.route</c> finds it by its name.</summary>
        public FoeRoute CreateRoute(FoeStop[] stops, FoeName name = default(FoeName), bool isSpline = false)
        {
            var def = new FoeRouteDef { Name = name, IsSpline = isSpline,
                StopCount = Arrays.Count(stops, null, nameof(stops)) };
            var route = default(FoeRoute);
            using (var call = Enter())
            fixed (FoeStop* items = stops)
            {
                def.Stops = items;
                Check(Native.foe_route_create(call.Pointer, &def, &route), call.Pointer);
            }
            return route;
        }

        /// <summary>A few sentences: what it is doing, and what holds it back.</summary>
        public string Explain(FoeActor actor)
        {
            const int size = 1024;
            byte* text = stackalloc byte[size];
            using (var call = Enter())
            {
                Check(Native.foe_actor_explain(call.Pointer, actor.Value, IntPtr.Zero, null, text, (UIntPtr)size),
                    IntPtr.Zero);
            }
            return Utf8.Decode(text);
        }

        /// <summary>The whole world, for <see cref="Load"/>. It is the same on every platform.</summary>
        public byte[] Save(bool includesLevel = false)
        {
            var def = new FoeSaveDef { IncludesLevel = includesLevel };
            using (var receiver = new Receiver())
            using (var call = Enter())
            {
                Check(Native.foe_world_save(call.Pointer, &def, Receiver.Address, receiver.Context), call.Pointer);
                return receiver.Bytes;
            }
        }

        /// <summary>
        /// Makes it the same as a world with the same catalogue and capacities, far quicker than a save.
        /// </summary>
        public void CopyFrom(FoeWorld other)
        {
            if (other == null) throw new ArgumentNullException(nameof(other));
            // Always in one order, so that two threads cannot each wait for the other.
            bool isFirst = (long)Handle.DangerousGetHandle() < (long)other.Handle.DangerousGetHandle();
            using (var first = (isFirst ? this : other).Enter())
            using (var second = (isFirst ? other : this).Enter())
            {
                IntPtr to = isFirst ? first.Pointer : second.Pointer, from = isFirst ? second.Pointer : first.Pointer;
                Check(Native.foe_world_copy(to, from), to);
            }
        }

        /// <summary>
        /// Gives it new definitions, matched to the old by name. Only a brain that changed is restarted.
        /// </summary>
        public void Reload(FoeCatalogue catalogue)
        {
            if (catalogue == null) throw new ArgumentNullException(nameof(catalogue));
            using (var definitions = catalogue.Enter())
            using (var call = Enter())
            {
                Check(Native.foe_world_reload(call.Pointer, definitions.Pointer), call.Pointer);
                Handle.Hold(catalogue.Handle);
                Catalogue = catalogue;
            }
        }

        /// <summary>Gives it another level, or none. Each body moves to the nearest walkable point.</summary>
        public void SetLevel(FoeLevel level)
        {
            using (var ground = Use.Optional(level))
            using (var call = Enter())
            {
                Check(Native.foe_world_set_level(call.Pointer, ground.Pointer), call.Pointer);
            }
        }

        /// <summary>
        /// Returns the file of one that <see cref="RecordToMemory"/> began, or null if it went to the disk.
        /// </summary>
        public byte[] StopRecording()
        {
            using (var call = Enter())
            {
                IntPtr recording = IntPtr.Zero;
                var info = default(FoeRecordingInfo);
                try
                {
                    Check(Native.foe_world_stop_recording(call.Pointer, &recording), call.Pointer);
                    if (recording == IntPtr.Zero) return null;
                    Check(Native.foe_recording_read(recording, &info, (UIntPtr)sizeof(FoeRecordingInfo)), IntPtr.Zero);
                    return Arrays.Copy(info.Bytes, info.Size);
                }
                finally
                {
                    Native.foe_recording_destroy(recording);
                }
            }
        }

        /// <summary>
        /// Draws the debugger's overlays with the game's renderer; with an actor, only what is about it.
        /// </summary>
        public void Draw(IFoeCanvas canvas, FoeLayer layers = FoeLayer.All, FoeActor only = default(FoeActor))
        {
            if (canvas == null) throw new ArgumentNullException(nameof(canvas));
            Drawing drawing = Interlocked.Exchange(ref _spareDrawing, null) ?? new Drawing();
            using (var call = Enter()) Check(drawing.Take(call.Pointer, layers, only), IntPtr.Zero);
            drawing.Show(canvas);
            _spareDrawing = drawing;
        }

        internal static FoeWorld At(IntPtr world)
        {
            lock (Contexts)
            {
                if (Contexts.TryGetValue((long)world, out IntPtr context))
                {
                    return (FoeWorld)NativeMemory.Target((void*)context);
                }
            }
            throw new InvalidOperationException("a node that is written in C# needs a world that is a FoeWorld");
        }

        internal override string LatestError(IntPtr pointer) => Utf8.Decode(Native.foe_world_error(pointer));

        private static void Check(FoeStatus status, IntPtr world)
        {
            if (status != FoeStatus.Ok) throw Failure(status, world);
        }

        private static void Destroy(IntPtr world)
        {
            lock (Contexts) Contexts.Remove((long)world);
            Native.foe_world_destroy(world);
        }

        private void Create(bool isMirror, FoeLevel level, FoeWorldDef def)
        {
            using (var definitions = Catalogue.Enter())
            using (var ground = Use.Optional(level))
            {
                def.Catalogue = definitions.Pointer;
                def.Level = ground.Pointer;
                def.Context = Handle.Memory.Context(this);
                Hooks.Install(ref def, Handle.Memory);
                IntPtr world = IntPtr.Zero;
                var error = default(FoeError);
                FoeStatus status = isMirror
                    ? Native.foe_mirror_create(&def, &world, &error)
                    : Native.foe_world_create(&def, &world, &error);
                if (status != FoeStatus.Ok) throw new FoeException(status, error.Message);
                Handle.Own(world);
                Handle.Hold(Catalogue.Handle); // C's own hold does not keep the tables of the game's nodes.
                lock (Contexts) Contexts[(long)world] = (IntPtr)def.Context;
            }
        }
    }
}
