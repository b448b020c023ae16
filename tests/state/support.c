#include "../world/scene.c" // NOLINT(bugprone-suspicious-include): the same scenes, linked with the layers.
