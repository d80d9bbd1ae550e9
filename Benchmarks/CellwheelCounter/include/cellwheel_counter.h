// What the benchmark needs from C: the heap's counts and a cheap clock.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/// Whether this build stands in for the allocator. If not, the two counts mean nothing.
bool cellwheel_counts_allocations(void);

/// The allocations that this thread has made.
int64_t cellwheel_allocation_count(void);

/// The bytes that this thread has allocated and not freed.
int64_t cellwheel_heap_bytes(void);

/// A monotonic time in nanoseconds.
int64_t cellwheel_nanoseconds(void);
