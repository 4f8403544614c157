/* Stands in for the header of DOS and Windows, as far as a game of tic-tac-toe uses it. */
#pragma once
#include <stdio.h>
#include <termios.h>

/* One key, without Enter, and whatever scanf has left unread. */
static inline int read_key(void) {
  struct termios usual;
  fflush(stdout);
  tcgetattr(0, &usual);
  struct termios by_keys = usual;
  by_keys.c_lflag &= ~ICANON;
  tcsetattr(0, TCSANOW, &by_keys);
  FILE* keyboard = fopen("/dev/tty", "r");
  const int key = getc(keyboard ? keyboard : stdin);
  if (keyboard) fclose(keyboard);
  tcsetattr(0, TCSANOW, &usual);
  return key == '\n' ? '\r' : key;
}

static int key_hit;

/* A loop that asks until a key comes would look like one without end, so this waits. */
static inline int kbhit(void) {
  if (!key_hit) key_hit = read_key();
  return 1;
}

static inline int getch(void) {
  const int key = key_hit ? key_hit : read_key();
  key_hit = 0;
  return key;
}

static inline void clrscr(void) { printf("\033[H\033[J"); }

#define _kbhit kbhit
#define _getch getch
#define getche getch
#define _getche getch
#define textcolor(colour) ((void)0)
