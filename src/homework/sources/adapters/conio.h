/* Stands in for the header of DOS and Windows, as far as a game of tic-tac-toe uses it. */
#pragma once
#include <stdio.h>

static inline int getch(void) {
  const int key = getchar();
  int rest = key;
  while (rest != '\n' && rest != EOF) rest = getchar(); /* We type whole lines. */
  return key == '\n' ? '\r' : key;
}

static inline void clrscr(void) { printf("\033[H\033[J"); }

#define _getch getch
#define getche getch
#define _getche getch
