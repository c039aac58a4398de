// Kills a child process together with the processes that it started.
#pragma once

namespace vl {

// `leader` is a child that leads its own process group. A signal handler may call either function.

/// Kills the leader's group. On Windows it kills only the leader.
void killGroup(int leader);

/// Kills the leader's group and, on Linux, all its descendants that have left the group. The leader must not have been
/// waited for yet. A daemon whose parent has exited is nobody's descendant, so it is left alone.
void killTree(int leader);

} // namespace vl
