/* Stands in for the header of Windows, as far as a game in the console uses it. */
#pragma once
#include <stdio.h>
#include <stdlib.h>

typedef void* HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef struct {
  short X, Y;
} COORD;

#define STD_OUTPUT_HANDLE 0
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleCursorPosition(console, place) printf("\033[%d;%dH", (place).Y + 1, (place).X + 1)
#define SetConsoleTextAttribute(console, colour) ((void)0)
#define Sleep(milliseconds) ((void)0)
#define SetConsoleTitle(title) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define Beep(pitch, milliseconds) ((void)0)
