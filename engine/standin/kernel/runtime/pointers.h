#pragma once

#include "machine.h"

// A kernel's plain pointers. Where it is compiled to report its accesses, they are checked like
// those of any call.
namespace standin::device {

/// A pointer to a place in the UB that still tells its buffer once the kernel has moved it.
uint8_t* pointerTo(Core& core, const Local& tensor);
/// The place of such a pointer, with the bytes from there to the end of its buffer. Any other
/// pointer gives a tensor that was never set.
Local localAt(const Core& core, const void* pointer);

/// Threads run on the vector pipe.
Pipe pipeOfPointers();
void followPointer(Core& core, const void* address, int64_t bytes, Access access, bool atomic);

/// Once the run has ended, records the writes to the workspace that changed it.
void settlePointerWrites();

/// From here on accesses are those of another SIMT thread. Neighbours' accesses are joined.
void beginThread();
/// Records what the threads did.
void endThreads(Core& core);

} // namespace standin::device
