// What Swift cannot do safely or portably: signal handlers, and the C library's widths.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Puts the terminal in raw mode, on its alternate screen, with the mouse on, and sees that it is
/// restored however the process ends. Until then, what goes to standard error is held back.
///
/// Returns a descriptor that gives one byte, a signal's number, when the screen must be drawn
/// afresh (SIGWINCH, SIGCONT) or the session must end (any other). It is -1 on failure, or if a
/// session is open already.
int cellwheel_terminal_open(int keyboard);

/// Takes the terminal over again after a SIGCONT. In the background it stops the process first.
void cellwheel_terminal_resume(void);

/// Restores the terminal and the signal handlers, and writes what standard error held.
void cellwheel_terminal_close(void);

/// Writes to the terminal, unless it has been restored. Returns false on an error.
bool cellwheel_terminal_write(const char *text);

/// Prints to standard output. On an error, it says so and makes the process's exit status 1.
void cellwheel_print(const char *text);

/// Returns the columns that the C library gives a code point, or -1 if it knows none.
int cellwheel_width(uint32_t code_point);
