#include "CellwheelCAllocations.h"

#include <errno.h>
#include <stdlib.h>

#ifndef __has_feature
#define __has_feature(name) 0
#endif

static _Thread_local cellwheel_counter counter;

cellwheel_counter *cellwheel_thread_counter(void) { return &counter; }

#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)

const char *cellwheel_reason_not_counting(void) {
  return "A sanitizer has replaced malloc. Build without --sanitize.";
}

#elif !defined(__GLIBC__)

const char *cellwheel_reason_not_counting(void) {
  return "Counting needs glibc, and this program has another C library. Count on Linux with glibc.";
}

#else

// glibc lets a program define the allocator's entry points, and keeps its own under other names.

#include <execinfo.h>
#include <malloc.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void *__libc_valloc(size_t size);
void *__libc_pvalloc(size_t size);
void __libc_free(void *block);

const char *cellwheel_reason_not_counting(void) { return NULL; }

__attribute__((noinline)) static void cellwheel_tell_observer(size_t size) {
  int error = errno;
  counter.is_paused = true;
  void *calls[48];
  uint64_t stack = 0;
  for (int index = backtrace(calls, 48); index > 0; index--) {
    stack = (stack ^ (uintptr_t)calls[index - 1]) * 0x9E3779B97F4A7C15u;
    stack ^= stack >> 32;
  }
  counter.observer(counter.context, stack, (int64_t)size);
  counter.is_paused = false;
  errno = error;
}

static void *cellwheel_record(void *block, size_t size) {
  if (block == NULL) return NULL;
  counter.held_bytes += (int64_t)malloc_usable_size(block);
  if (counter.is_paused) return block;
  counter.allocations += 1;
  counter.requested_bytes += (int64_t)size;
  if (counter.observer != NULL) cellwheel_tell_observer(size);
  return block;
}

void *malloc(size_t size) { return cellwheel_record(__libc_malloc(size), size); }

void *calloc(size_t count, size_t size) {
  return cellwheel_record(__libc_calloc(count, size), count * size);
}

void *valloc(size_t size) { return cellwheel_record(__libc_valloc(size), size); }

void *pvalloc(size_t size) { return cellwheel_record(__libc_pvalloc(size), size); }

void *memalign(size_t alignment, size_t size) {
  return cellwheel_record(__libc_memalign(alignment, size), size);
}

void *aligned_alloc(size_t alignment, size_t size) {
  return cellwheel_record(__libc_memalign(alignment, size), size);
}

int posix_memalign(void **result, size_t alignment, size_t size) {
  if (alignment < sizeof(void *) || (alignment & (alignment - 1)) != 0) return EINVAL;
  void *block = cellwheel_record(__libc_memalign(alignment, size), size);
  if (block == NULL) return ENOMEM;
  *result = block;
  return 0;
}

void *realloc(void *block, size_t size) {
  int64_t before = (int64_t)malloc_usable_size(block);
  void *resized = __libc_realloc(block, size);
  // A failure leaves the old block as it was.
  if (resized != NULL || size == 0) counter.held_bytes -= before;
  return cellwheel_record(resized, size);
}

void free(void *block) {
  counter.held_bytes -= (int64_t)malloc_usable_size(block);
  __libc_free(block);
}

#endif
