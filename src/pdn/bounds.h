/* How much a file may hold. Within these, reading any file takes less than 1 GB of memory. */

#pragma once

#define DAMIER_PDN_MAX_FILE_MB 256
#define DAMIER_PDN_MAX_GAMES 1000000
#define DAMIER_PDN_MAX_INDEX_MB 350

/* Of one game. DAMIER_MAX_PLIES bounds the length of each of its lines. */
#define DAMIER_PDN_MAX_GAME_MB 32
#define DAMIER_PDN_MAX_NESTING 10000
#define DAMIER_PDN_MAX_NODES 500000
#define DAMIER_PDN_MAX_TAGS 1000

#define DAMIER_PDN_MB ((gsize) 1024 * 1024)
