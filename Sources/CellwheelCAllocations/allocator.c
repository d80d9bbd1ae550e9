#define _GNU_SOURCE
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

#include <dlfcn.h>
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

// It has no second name, and the next definition may be that of a preloaded allocator which has
// not made the block. So it is taken from the library that has __libc_malloc.
static size_t (*usable_size)(void *block);

__attribute__((constructor)) static void cellwheel_find_usable_size(void) {
  Dl_info allocator;
  if (dladdr((void *)__libc_malloc, &allocator) == 0) return;
  usable_size = dlsym(dlopen(allocator.dli_fname, RTLD_LAZY | RTLD_NOLOAD), "malloc_usable_size");
}

size_t malloc_usable_size(void *block) {
  if (usable_size == NULL) cellwheel_find_usable_size();
  return usable_size(block);
}

// Looking the function up allocates, so the blocks from before that count as empty.
static int64_t cellwheel_size(void *block) { return usable_size ? (int64_t)usable_size(block) : 0; }

__attribute__((noinline)) static void cellwheel_tell_observer(size_t size) {
  int error = errno;
  counter.is_paused = true;
  // This reads the unwind tables, so it is safe in code without frame pointers.
  void *calls[64];
  int count = backtrace(calls, 64);
  uint64_t stack = 0;
  for (int index = 0; index < count; index++) {
    stack = (stack ^ (uintptr_t)calls[index]) * 0x9E3779B97F4A7C15u;
    stack ^= stack >> 32;
  }
  counter.observer(counter.context, stack, (const uintptr_t *)calls, count, (int64_t)size);
  counter.is_paused = false;
  errno = error;
}

static void *cellwheel_record(void *block, size_t size) {
  if (block == NULL) return NULL;
  counter.held_bytes += cellwheel_size(block);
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
  int64_t before = cellwheel_size(block);
  void *resized = __libc_realloc(block, size);
  // A failure leaves the old block as it was.
  if (resized != NULL || size == 0) counter.held_bytes -= before;
  return cellwheel_record(resized, size);
}

void free(void *block) {
  counter.held_bytes -= cellwheel_size(block);
  __libc_free(block);
}

// C++ normally allocates through the functions above. A preloaded allocator has a `new` of its own, whose
// blocks would reach the `free` above, so these take its place. They have the names of a 64-bit system.
#ifdef __LP64__
static void *cellwheel_required(void *block) {
  if (block == NULL) abort();
  return block;
}

#define CELLWHEEL_OPERATORS(new, delete) \
  __attribute__((weak)) void *new##m(size_t size) { return cellwheel_required(malloc(size)); } \
  __attribute__((weak)) void *new##mRKSt9nothrow_t(size_t size) { return malloc(size); } \
  __attribute__((weak)) void *new##mSt11align_val_t(size_t size, size_t alignment) { \
    return cellwheel_required(memalign(alignment, size)); \
  } \
  __attribute__((weak)) void *new##mSt11align_val_tRKSt9nothrow_t(size_t size, size_t alignment) { \
    return memalign(alignment, size); \
  } \
  __attribute__((weak)) void delete##Pv(void *block) { free(block); } \
  __attribute__((weak)) void delete##Pvm(void *block) { free(block); } \
  __attribute__((weak)) void delete##PvSt11align_val_t(void *block) { free(block); } \
  __attribute__((weak)) void delete##PvmSt11align_val_t(void *block) { free(block); }

CELLWHEEL_OPERATORS(_Znw, _Zdl)
CELLWHEEL_OPERATORS(_Zna, _Zda)
#endif

#endif
