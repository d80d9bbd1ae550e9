#include "cellwheel_counter.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>

#ifndef __has_feature
#define __has_feature(name) 0
#endif

static _Thread_local int64_t allocations;
static _Thread_local int64_t bytes;

int64_t cellwheel_allocation_count(void) { return allocations; }

int64_t cellwheel_heap_bytes(void) { return bytes; }

int64_t cellwheel_nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

// glibc lets a program define the allocator's entry points, and keeps its own under other names.
// A sanitizer defines them too, so the two cannot be combined.
#if defined(__GLIBC__) && !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)

#include <malloc.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void *__libc_valloc(size_t size);
void *__libc_pvalloc(size_t size);
void __libc_free(void *block);

bool cellwheel_counts_allocations(void) { return true; }

static void *recorded(void *block) {
  allocations += 1;
  bytes += (int64_t)malloc_usable_size(block);
  return block;
}

void *malloc(size_t size) { return recorded(__libc_malloc(size)); }

void *calloc(size_t count, size_t size) { return recorded(__libc_calloc(count, size)); }

void *valloc(size_t size) { return recorded(__libc_valloc(size)); }

void *pvalloc(size_t size) { return recorded(__libc_pvalloc(size)); }

void *memalign(size_t alignment, size_t size) { return recorded(__libc_memalign(alignment, size)); }

void *aligned_alloc(size_t alignment, size_t size) {
  return recorded(__libc_memalign(alignment, size));
}

int posix_memalign(void **result, size_t alignment, size_t size) {
  if (alignment < sizeof(void *) || (alignment & (alignment - 1)) != 0) return EINVAL;
  void *block = recorded(__libc_memalign(alignment, size));
  if (block == NULL) return ENOMEM;
  *result = block;
  return 0;
}

void *realloc(void *block, size_t size) {
  int64_t before = (int64_t)malloc_usable_size(block);
  void *resized = __libc_realloc(block, size);
  // A failure leaves the old block as it was.
  if (resized != NULL || size == 0) bytes -= before;
  return recorded(resized);
}

void free(void *block) {
  bytes -= (int64_t)malloc_usable_size(block);
  __libc_free(block);
}

#else

bool cellwheel_counts_allocations(void) { return false; }

#endif
