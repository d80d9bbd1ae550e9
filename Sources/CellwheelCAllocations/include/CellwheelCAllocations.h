// Stands in for the allocator, and counts for each thread.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/// Why this build cannot stand in for the allocator, or NULL if it can.
const char *_Nullable cellwheel_reason_not_counting(void);

/// Hears of an allocation. `calls` are the return addresses that led to it, and `stack` is their hash.
typedef void (*cellwheel_observer)(void *_Nonnull context, uint64_t stack,
                                   const uintptr_t *_Nonnull calls, int count, int64_t bytes);

/// What one thread has allocated, and who hears of it.
typedef struct {
  int64_t allocations;
  int64_t requested_bytes;
  /// The bytes that are allocated and not freed. It goes on while counting is paused.
  int64_t held_bytes;
  /// It is also set while the observer runs.
  bool is_paused;
  cellwheel_observer _Nullable observer;
  void *_Nullable context;
} cellwheel_counter;

/// The calling thread's counter.
cellwheel_counter *_Nonnull cellwheel_thread_counter(void);
