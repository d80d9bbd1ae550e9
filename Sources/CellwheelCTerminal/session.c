// The handlers restore the terminal themselves, because the thread that draws may be stuck or may
// have crashed. So everything that they reach makes only async-signal-safe calls.
#define _GNU_SOURCE
#include "CellwheelCTerminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

// The alternate screen, no cursor, no wrapping, the mouse with drags in the long format, and marked pastes.
static const char enter_codes[] = "\033[?1049h\033[?25l\033[?7l\033[?1000h\033[?1002h\033[?1006h\033[?2004h";
static const char leave_codes[] =
    "\033[?2026l\033[r\033[?2004l\033[?1006l\033[?1002l\033[?1000l\033[0m\033[?7h\033[?25h\033[?1049l";

static atomic_bool is_open, is_entered;
static pid_t process;
static int keyboard = -1, events[2] = {-1, -1};
static struct termios original;
static struct sigaction old_actions[NSIG];
static bool is_handled[NSIG];
// A trap prints its reason before any handler runs. On the alternate screen it would be lost.
static FILE *held_file;
static int held_errors = -1, real_errors = -1;
static off_t replayed;

static bool write_all(int descriptor, const char *bytes, size_t count) {
  while (count > 0) {
    ssize_t written = write(descriptor, bytes, count);
    if (written >= 0) {
      bytes += written;
      count -= (size_t)written;
    } else if (errno == EAGAIN) {
      poll(&(struct pollfd){descriptor, POLLOUT, 0}, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

static void enter(void) {
  struct termios raw = original;
  cfmakeraw(&raw);
  raw.c_lflag |= ISIG;
  // In the background, this stops the process until it is in the foreground.
  while (tcsetattr(keyboard, TCSANOW, &raw) != 0 && errno == EINTR) {}
  atomic_store(&is_entered, true);
  write_all(STDOUT_FILENO, enter_codes, sizeof enter_codes - 1);
  if (real_errors >= 0) dup2(held_errors, STDERR_FILENO);
}

static void leave(void) {
  if (getpid() != process || !atomic_exchange(&is_entered, false)) return;
  write_all(STDOUT_FILENO, leave_codes, sizeof leave_codes - 1);
  pid_t foreground = tcgetpgrp(keyboard);
  // Flushing drops mouse reports that the shell would take for typing.
  if (foreground == getpgrp() || foreground < 0) {
    tcsetattr(keyboard, TCSANOW, &original);
    tcflush(keyboard, TCIFLUSH);
  }
  if (real_errors < 0) return;
  dup2(real_errors, STDERR_FILENO);
  char bytes[1024];
  for (ssize_t count; (count = pread(held_errors, bytes, sizeof bytes, replayed)) > 0; replayed += count) {
    write_all(STDERR_FILENO, bytes, (size_t)count);
  }
}

// Does what the signal would have done without a session.
static void pass_on(int number, siginfo_t *info, void *context) {
  struct sigaction *old = &old_actions[number], ours;
  if (old->sa_handler == SIG_DFL) {
    sigaction(number, old, &ours);
    raise(number);
    sigaction(number, &ours, NULL);
  } else if (old->sa_flags & SA_SIGINFO) {
    old->sa_sigaction(number, info, context);
  } else {
    old->sa_handler(number);
  }
}

static bool is_fault(int number) {
  return number == SIGILL || number == SIGTRAP || number == SIGABRT || number == SIGBUS || number == SIGFPE ||
         number == SIGSEGV;
}

static void handle(int number, siginfo_t *info, void *context) {
  int saved = errno;
  const struct sigaction *old = &old_actions[number];
  bool only_redraws = number == SIGWINCH || number == SIGCONT;
  if (!only_redraws) leave();
  // A fault comes again when this returns, and must then find the handler that expects it.
  if (is_fault(number)) {
    sigaction(number, old, NULL);
    if (old->sa_flags & SA_RESETHAND) signal(number, SIG_DFL);
  }
  bool was_ignored = old->sa_handler == SIG_IGN || (only_redraws && old->sa_handler == SIG_DFL);
  if (!was_ignored) pass_on(number, info, context);
  if (number == SIGTSTP) number = SIGCONT;
  unsigned char byte = (unsigned char)number;
  (void)!write(events[1], &byte, 1);
  errno = saved;
}

static void install(int number, bool if_ignored, bool if_handled) {
  struct sigaction *old = &old_actions[number];
  sigaction(number, NULL, old);
  is_handled[number] = old->sa_handler == SIG_DFL || (old->sa_handler == SIG_IGN ? if_ignored : if_handled);
  struct sigaction action = {.sa_sigaction = handle, .sa_flags = SA_SIGINFO | SA_RESTART | SA_NODEFER | SA_ONSTACK};
  if (is_handled[number]) sigaction(number, &action, NULL);
}

static void install_handlers(void) {
  const int ending[] = {SIGINT, SIGTERM, SIGHUP,  SIGQUIT, SIGTSTP, SIGILL,
                        SIGTRAP, SIGABRT, SIGBUS, SIGFPE,  SIGSEGV};
  // These end a program unless it has a use for them.
  const int fatal_by_default[] = {SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ, SIGSYS,
                                  SIGVTALRM, SIGPROF,
#ifdef __linux__
                                  SIGPWR, SIGIO, SIGSTKFLT,
#endif
  };
  for (size_t index = 0; index < sizeof ending / sizeof(int); index++) install(ending[index], false, true);
  for (size_t index = 0; index < sizeof fatal_by_default / sizeof(int); index++) {
    install(fatal_by_default[index], false, false);
  }
#ifdef SIGRTMIN
  for (int number = SIGRTMIN; number <= SIGRTMAX; number++) install(number, false, false);
#endif
  install(SIGWINCH, true, true);
  install(SIGCONT, true, true);
#ifdef __linux__
  // After a stack overflow, a handler needs a stack of its own.
  static char spare[1 << 16];
  stack_t stack;
  if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE) {
    sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
  }
#endif
}

// The pipe stays for good, so that a late handler never writes to a descriptor that was reused.
static bool prepare_events(void) {
  if (events[0] < 0) {
    if (pipe(events) != 0) return false;
    for (int end = 0; end < 2; end++) {
      fcntl(events[end], F_SETFL, O_NONBLOCK);
      fcntl(events[end], F_SETFD, FD_CLOEXEC);
    }
    atexit(leave);
  }
  for (char stale; read(events[0], &stale, 1) == 1;) {}
  return true;
}

int cellwheel_terminal_open(int descriptor) {
  if (atomic_load(&is_open) || tcgetattr(descriptor, &original) != 0 || !prepare_events()) return -1;
  atomic_store(&is_open, true);
  keyboard = descriptor;
  process = getpid();
  fflush(NULL);
  if (isatty(STDERR_FILENO) && (held_file = tmpfile())) {
    held_errors = fileno(held_file);
    real_errors = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3);
    replayed = 0;
  }
  install_handlers();
  enter();
  return events[0];
}

// Not in the handler: `kill` continues a stopped job in order to end it, and this would stop it again.
void cellwheel_terminal_resume(void) {
  if (atomic_load(&is_open)) enter();
}

void cellwheel_terminal_close(void) {
  atomic_store(&is_open, false);
  leave();
  for (int number = 1; number < NSIG; number++) {
    if (is_handled[number]) sigaction(number, &old_actions[number], NULL);
  }
  if (!held_file) return;
  close(real_errors);
  fclose(held_file);
  held_file = NULL;
  real_errors = -1;
}

bool cellwheel_terminal_write(const char *text) {
  return !atomic_load(&is_entered) || write_all(STDOUT_FILENO, text, strlen(text));
}
