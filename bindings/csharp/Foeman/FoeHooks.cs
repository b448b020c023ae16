using System.Collections.Generic;

namespace Foeman
{
    /// <summary>How far along the ray the game's walls block it, from 0 to 1, where 1 is clear.</summary>
    public delegate float FoeRayCaster(FoeRay ray);

    /// <summary>
    /// The same for a batch. Each fraction starts at 1. The arrays are reused, and may be longer than the count.
    /// </summary>
    public delegate void FoeBatchRayCaster(FoeRay[] rays, float[] fractions, int count);

    /// <summary>May change the point that an agent has picked in a post of its territory.</summary>
    public delegate void FoePointPicker(FoeActor agent, FoeStop post, ref FoeVec3 point);

    /// <summary>May change a contact's kind, part and surface.</summary>
    public delegate void FoeContactClassifier(ref FoeContact contact);

    /// <summary>May change any hit that has passed the friendly-fire gate, before the victim's defences.</summary>
    public delegate void FoeHitAdjuster(FoeActor victim, ref FoeHit hit);

    /// <summary>Whether a result counts as one of its swing's targets.</summary>
    public delegate bool FoeSwingJudge(FoeActor victim, FoeHit result);

    /// <summary>Answers a question about the ground with a point, or with null if there is none.</summary>
    public delegate FoeVec3? FoeGroundProbe(FoeNavRequest request);

    /// <summary>Adds the corners of the way, in order, to a list that starts empty and is reused.</summary>
    public delegate FoePathStatus FoePathSearch(FoeNavRequest request, IList<FoeCorner> corners);

    /// <summary>Whether there is a way from the request's start to its end.</summary>
    public delegate bool FoeReachTest(FoeNavRequest request);

    /// <summary>
    /// What the game answers in Foeman's place. Each is optional, runs on the thread that called the world, and may
    /// only read it. A world copies these when it is made.
    /// </summary>
    public sealed class FoeHooks
    {
        /// <summary>Answers rays in place of the level, one at a time. Bodies are Foeman's concern.</summary>
        public FoeRayCaster CastRay { get; set; }

        /// <summary>In place of <see cref="CastRay"/>, for an engine that casts in batches.</summary>
        public FoeBatchRayCaster CastRays { get; set; }

        /// <summary>For territories.</summary>
        public FoePointPicker PickPoint { get; set; }

        /// <summary>The first stage of a hit.</summary>
        public FoeContactClassifier ClassifyContact { get; set; }

        /// <summary>The second stage of a hit.</summary>
        public FoeHitAdjuster AdjustHit { get; set; }

        /// <summary>By default, every result but a dodge counts.</summary>
        public FoeSwingJudge SpendsSwing { get; set; }

        /// <summary>
        /// With <see cref="FindPath"/>, the game's navmesh in place of the level's: where a body can stand.
        /// </summary>
        public FoeGroundProbe Nearest { get; set; }

        /// <summary>The way to the ground nearest to the request's end.</summary>
        public FoePathSearch FindPath { get; set; }

        /// <summary>Where a straight walk ends: at the request's end, or at the first wall.</summary>
        public FoeGroundProbe Walk { get; set; }

        /// <summary>Likewise, but it slides along any wall that it meets.</summary>
        public FoeGroundProbe Slide { get; set; }

        /// <summary>Without it, there always seems to be a way.</summary>
        public FoeReachTest Reachable { get; set; }

        internal FoeHooks Copy() => (FoeHooks)MemberwiseClone();
    }
}
