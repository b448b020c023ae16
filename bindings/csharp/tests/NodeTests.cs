using System;
using System.Collections.Generic;
using System.Globalization;
using static Foeman.Tests.Stage;

namespace Foeman.Tests
{
    internal static class NodeTests
    {
        public static void SettingsOfEveryKindArriveWithTheirDefaults()
        {
            var task = new LookAt();
            using (FoeWorld world = WithImp(out FoeActor _, "{look_at: {span: [1, 4], mood: grim}}", task))
            {
                world.Step(1);
            }
            Expect.Equal("True [1, 2.5, 3] 2 0.25 grim 4 True 5", task.Seen);
            Expect.Fails(FoeStatus.BadData, "9", () => Brain("{look_at: {span: 1, times: 10}}", task));
            Expect.Fails(FoeStatus.BadData, "span", () => Brain("{look_at: {times: 1}}", task));
        }

        public static void DefaultsIgnoreThePlayersLocale()
        {
            CultureInfo usual = CultureInfo.CurrentCulture;
            var commas = (CultureInfo)CultureInfo.InvariantCulture.Clone();
            commas.NumberFormat.NumberDecimalSeparator = ",";
            CultureInfo.CurrentCulture = commas;
            try { SettingsOfEveryKindArriveWithTheirDefaults(); }
            finally { CultureInfo.CurrentCulture = usual; }
        }

        public static void StateLivesInTheWorldSoALoadRewindsIt()
        {
            var task = new Count();
            using (FoeWorld world = WithImp(out FoeActor imp, "{count: {}}", task))
            {
                Play(world, 1);
                Expect.Equal("False  [0, 0, 0] actor 0 0", task.Seen[0]);
                Expect.Equal($"True word [1, 0, 0] {imp} 5", task.Seen[1]);
                Expect.True(task.Seen.Count > 20, "it woke in each step");
                byte[] save = world.Save();
                task.Seen.Clear();
                Play(world, 1);
                string expected = string.Join("\n", task.Seen);
                task.Seen.Clear();
                world.Load(save);
                Play(world, 1);
                Expect.Equal(expected, string.Join("\n", task.Seen));
            }
        }

        public static void ATaskActsOnItsWorldAndHearsWhyItEnded()
        {
            var act = new Act(call => call.World.MoveTo(call.Agent, At(50, 0), 0));
            using (FoeWorld world = WithImp(out FoeActor imp, "{act: {}}", act))
            {
                Play(world, 2);
                Expect.True(world.ReadPose(imp).Position.X > 2, "it walked east");
                world.Kill(imp);
                Expect.Equal(FoeExitReason.Interrupted, act.Reason);
            }
        }

        public static void ConditionsServicesScorersAndWindingDownSteerABrain()
        {
            const string brain = "{services: [{tally: {}}], selector: [{if: is_night, abort: lower_priority, utility: "
                + "[{scorers: [{liking: 0.1}], cue: dull}, {scorers: [{liking: 5}], cue: bright}]}, {linger: {}}]}";
            var tally = new Tally();
            var cues = new List<FoeEvent>();
            using (FoeWorld world = WithImp(out FoeActor _, brain, new IsNight(), tally, new Liking(), new Linger()))
            {
                Play(world, 3, each => { if (each.Kind == FoeEventKind.Cue) cues.Add(each); });
            }
            Expect.True(cues.TrueForAll(each => each.Cue.Cue == "bright"), "the better option was taken");
            Expect.Near(2.2, cues[0].Time, 0.3);
            Expect.True(tally.Calls > 0, "it was served");
        }

        public static void ASlotCannotBeMisused()
        {
            var liking = new Liking();
            Brain("{wait: 1}", liking).Dispose();
            Expect.Throws<InvalidOperationException>(() => liking.Declare<int>());
            Expect.Throws<ArgumentException>(() => new Liking().Declare<double>());

            var remembering = new Liking();
            FoeSlot<int> foreign = remembering.Declare<int>();
            Expect.Throws<FoeException>(() => Brain("{wait: 1}", remembering));
            using (FoeWorld world = WithImp(out FoeActor _, "{act: {}}", new Act(call => call[foreign] = 1)))
            {
                Expect.Throws<ArgumentException>(() => world.Step(1));
            }
        }

        private sealed class LookAt : FoeTask
        {
            private readonly FoeSlot<bool> _isQuick;
            private readonly FoeSlot<FoeVec3> _place;
            private readonly FoeSlot<int> _times;
            private readonly FoeSlot<float> _seconds;
            private readonly FoeSlot<FoeName> _mood;
            private readonly FoeSlot<FoeRange> _span;

            public LookAt() : base("look_at")
            {
                _isQuick = Setting("is_quick", true);
                _place = Setting("place", new FoeVec3(1, 2.5f, 3));
                _times = Setting("times", 2, 1, 9);
                _seconds = Setting("seconds", 0.25f);
                _mood = Setting("mood", "calm");
                _span = RequiredSetting<FoeRange>("span");
            }

            public string Seen { get; private set; }

            public override FoeTaskResult Update(FoeCall call)
            {
                Expect.Throws<InvalidOperationException>(() => call[_times] = 3);
                Seen = FormattableString.Invariant($"{call[_isQuick]} {call[_place]} {call[_times]} {call[_seconds]} ")
                    + $"{call[_mood]} {call[_span].Max} {call.Choice == null} {call.UserData}";
                return FoeTaskResult.Running;
            }
        }

        private sealed class Count : FoeTask
        {
            private readonly FoeSlot<bool> _isOdd;
            private readonly FoeSlot<FoeName> _word;
            private readonly FoeSlot<FoeVec3> _place;
            private readonly FoeSlot<FoeActor> _self;
            private readonly FoeSlot<float> _sum;

            public Count() : base("count")
            {
                _isOdd = State<bool>("is_odd");
                _word = State<FoeName>("word");
                _place = State<FoeVec3>("place");
                _self = State<FoeActor>("self");
                _sum = State<float>("sum");
            }

            public List<string> Seen { get; } = new List<string>();

            public override FoeTaskResult Update(FoeCall call)
            {
                Seen.Add($"{call[_isOdd]} {call[_word]} {call[_place]} {call[_self]} {call[_sum] * 10}");
                call[_isOdd] = !call[_isOdd];
                call[_word] = "word";
                call[_place] += At(1, 0);
                call[_self] = call.Agent;
                call[_sum] += 0.5f;
                call.WakeIn = 0.01f;
                return FoeTaskResult.Running;
            }
        }

        private sealed class IsNight : FoeCondition
        {
            public IsNight() : base("is_night") { }

            public override bool Test(FoeCall call) => call.World.Time > 1;
        }

        private sealed class Linger : FoeTask, IFoeWindsDown
        {
            public Linger() : base("linger") { }

            public override FoeTaskResult Update(FoeCall call) => FoeTaskResult.Running;

            public bool WindDown(FoeCall call) => call.Now > 2;
        }

        private sealed class Tally : FoeService
        {
            public Tally() : base("tally") { }

            public int Calls { get; private set; }

            public override void Serve(FoeCall call) => Calls++;
        }

        private sealed class Liking : FoeScorer
        {
            private readonly FoeSlot<float> _amount;

            public Liking() : base("liking")
            {
                _amount = Setting("amount", 1f);
            }

            public FoeSlot<T> Declare<T>() where T : struct => State<T>("more");

            public override float Score(FoeCall call) =>
                call.Choice?.Purpose == FoeChoicePurpose.Branch ? call[_amount] : 0;
        }
    }
}
