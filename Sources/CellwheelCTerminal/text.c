#define _GNU_SOURCE
#include "CellwheelCTerminal.h"

#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <wchar.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

static locale_t unicode;

static void find_locale(void) {
  const char *names[] = {"C.UTF-8", "en_US.UTF-8"};
  for (int index = 0; index < 2 && !unicode; index++) unicode = newlocale(LC_CTYPE_MASK, names[index], 0);
}

// Widths depend on the locale. This thread borrows one, and the program's own stays as it is.
int cellwheel_width(uint32_t code_point) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, find_locale);
  locale_t own = uselocale(unicode);
  int width = wcwidth((wchar_t)code_point);
  uselocale(own);
  return width;
}

static void exit_with_failure(void) {
  fflush(NULL);
  _exit(1);
}

void cellwheel_print(const char *text) {
  if (fputs(text, stdout) != EOF && fflush(stdout) != EOF) return;
  perror("The screen cannot be written");
  atexit(exit_with_failure);
}
