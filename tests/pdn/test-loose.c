/* Games as people write them: in books, in mail, and in other programs' dialects. */

#include "pdn/paste.h"
#include "pdn/vocabulary.h"
#include "rules/notation.h"
#include "support.h"

#define A "11-15 23-19 8-11 22-17"
#define B "9-14 22-18 5-9 24-20"
#define LONG A " 4-8 17-13 15-18 24-20"
#define PROBLEM "B:W21,22,23,K30:BK5,9,10,11"
#define WHITE_PROBLEM "W:W21,22,23,K30:BK5,9,10,11"

typedef struct
{
  const char *text;
  const char *games;  /* each one's set-up, main line and result, and `!` for a fault */
  const char *notice; /* part of one; "" if there must be none */
} Case;

static const Case results[] = {
  { A " Drawn.", A " draw", "“Drawn” is read as a draw" },
  { A ", and Black won after a long fight.", A " black", "a win for Black" },
  { A " White resigns", A " black" },
  { A " Red wins by resignation", A " black" },
  { A " Resigns", A " white" },
  { A " W. wins", A " white" },
  { A " B. wins", A " black" },
  { A " B. gagnent", A " white" },
  { A " (White lost on time)", A " black" },
  { A " Black gave up.", A " white" },
  { A " Won by White", A " white" },
  { A "\nWinner: Black", A " black" },
  { A "\n\nResult: draw agreed", A " draw" },
  { A " * A win for White.", A " white" },
  { A " Partie nulle", A " draw" },
  { A " les Noirs abandonnent", A " white" },
  { A " Victoire des Blancs par abandon des Noirs", A " white" },
  { A " et les Noirs l’emportent.", A " black" },
  { "[Black \"Ann Lee\"][White \"Bob\"] " A " Bob wins", A " white" },
  { A " Black should have won", A " *" },
  { A " White offered a draw", A " *" },
  { A " and Black wins a piece", A " *" },
  { A " Les Blancs ne gagnent pas", A " *" },
  { A " If he is careless, Black wins.", A " *" },
  { A " {Black wins} *", A " *", "" },
  { "11-15 23-19 Drawn in the books. 8-11 22-17", A " *" },
  { A " Drawn\n" B " White wins", A " draw | " B " white" },
  { A "\n\nBlack wins\n\nGame 2\n" B, A " black | " B " *" },
  { A "\nResult: 0-1\n\nGame 2\n" B, A " white | " B " *" },
  { "Ann v Bob (0-1)\n" A "\nCarl vs Dan, drawn\n" B, A " white | " B " draw" },
  { "Léa contre Zoé : 2-0\n\n" A "\n\nZoé - Léa 1-1\n\n" B, A " black | " B " draw" },
  { "Ann 1-0 Bob\n" A " *\n\nAnn 0-1 Bob\n" B " *", A " black | " B " white" },
  { "Game 1: 1-0\n" A " *\nGame 2: ½-½\n" B, A " black | " B " draw" },
  { "Partie 1, gain des Blancs\n" A, A " white" },
  { "Ann-Bob 1-0\n" A "\nCarl / Dan 0-1\n" B, A " black | " B " white" },
  { "Club final 1-0\n\n" A "\n\nReplay 0-1\n\n" B, A " black | " B " white" },
  { "Black: Ann\nResult: 1-0\n\n" A "\n\nBlack: Carl\nResult: 0-1\n\n" B,
    A " black | " B " white" },
  { A "\nWhite resigns 1-0\n" B, A " black | " B " *" },
  { "Bob leads 2-0\n" A, A " *" },
  { "The draw for the cup\n" A, A " *" },
  { "11-15 23-19 Bob leads 1-0 so far. 8-11 22-17", A " *" },
  { "Ann v Bob 1-0\n" A " 0-1", A " white", "“1-0” differs" },
  { "[Result \"1-0\"] " A " Drawn", A " black", "“Drawn” differs" },
  { "[Result \"White\"] " A, A " white", "" },
  { "[Result \"Black resigned\"] " A, A " white", "" },
  { "[Résultat \"Les Blancs gagnent\"] " A, A " white", "" },
  { "[Result \"=\"] " A, A " draw", "" },
  { "[Winner \"Zoé\"][Noirs \"Léa\"][Blancs \"Zoé\"] " A, A " white", "" },
  { "[Result \"adjourned\"] " A, A " *", "" },
  { "[FEN \"B:W18:B15\"] 15x22 Drawn", "B:W18:B15 15x22 black", "on the board, Black has won" },
  { "[Result \"1-0\"][FEN \"B:W32:B28\"] *", "B:W32:B28 white", "White has won" },
  { A " and White gave in", A " black" },
  { A " The winner was Black", A " black" },
  { A " White ran out of time", A " black" },
  { A " BW", A " black" },
  { A " Black defeated White", A " black" },
  { A " White was beaten by Black", A " black" },
  { A " Les Blancs sont battus", A " black" },
  { A " Les Noirs ont battu les Blancs", A " black" },
  { A " Résultat : les Noirs", A " black" },
  { A " Black wins after White missed a draw", A " black" },
  { A " White loses a man and resigns", A " black" },
  { A " Black wins a piece and the game", A " black" },
  { A " (0-1)", A " white" },
  { A " Result: Black resigns", A " white" },
  { A " White offered a draw, which was accepted", A " draw" },
  { A " Nulle proposée et acceptée", A " draw" },
  { A " A draw was offered but not accepted", A " *" },
  { A " White has a lost position", A " *" },
  { A " No draw", A " *" },
  { A " White plays for a win", A " *" },
  { A " Les Noirs cherchent la nulle", A " *" },
  { A " Black won the previous game", A " *" },
  { A " Nul ne sait la suite", A " *" },
  { "Game no 3 drawn\n" A, A " draw" },
  { "[Result \"WhiteWins\"] " A, A " white", "" },
  { "[Result \"black_wins\"] " A, A " black", "" },
  { "[Result \"Resigns\"] " A, A " *", "" },
  { "Noirs : Léa\nBlancs : Zoé\n" A "\nZoé gagne", A " white" },
  { A " White, short of time, resigned.", A " black" },
  { A " and Black went on to win", A " black" },
  { A " Black won a fine game", A " black" },
  { A " Black scored a win", A " black" },
  { A " Les Noirs remportent la victoire", A " black" },
  { A " White settled for a draw", A " draw" },
  { A " Black needs a win", A " *" },
  { A " Probably a draw", A " *" },
  { A " White lost his way", A " *" },
  { A " Les Noirs gagnent du temps", A " *" },
  { A " White loses time", A " *" },
  { A " White missed the shot and lost", A " black" },
  { A " White offered a draw but Black won", A " black" },
  { A " Black refused a draw and went on to win", A " black" },
  { A " Les Noirs refusent la nulle et perdent", A " white" },
  { A " White could not stop the king and resigned", A " black" },
  { A " Black surprised White and won", A " *" },
  { A " White could have held on and won", A " *" },
  { A " White plays and wins", A " *" },
  { A " Black thought he had won", A " *" },
  { A " Black wins 2 for 1", A " *" },
  { A " Les Noirs gagnent l’opposition", A " *" },
  { A " White is tied up", A " *" },
  { "Ann (noirs) contre Bob (blancs)\n" A "\nBob abandonne", A " black" },
};

static const Case positions[] = {
  { "Black: 9, 10, 11, K5\nWhite: 21, 22, 23, K30\nWhite to move", WHITE_PROBLEM " *",
    "read as the position W21,22,23,K30:B9,10,11,K5" },
  { "White to play and win.\nWhite: men on 21, 22 and 23, king on 30.\n"
    "Red: men on 9 to 11, king on 5.\n22-18",
    WHITE_PROBLEM " 22-18 *" },
  { "Black 5K 9 10 11 White 21 22 23 30K\n1. 9-14", PROBLEM " 9-14 *" },
  { "Black 5 (king), 9-11. White 21-23, 30 (king). 22-18 9-14", WHITE_PROBLEM " 22-18 9-14 *" },
  { "Noirs : pions 9, 10, 11 ; dame 5. Blancs : pions 21, 22, 23 ; dame 30. Trait aux Blancs.",
    WHITE_PROBLEM " *" },
  { "Pions noirs en 9, 10 et 11, dame noire en 5 ; pions blancs en 21, 22, 23, dame blanche en 30."
    "\nLes Noirs jouent et gagnent.\nSolution : 9-14",
    PROBLEM " 9-14 *" },
  { "Black men 9, 10. White men 21, 22. Black to play 9-14 22-18", "B:W21,22:B9,10 9-14 22-18 *" },
  { "Black (Ann): 9, 10. White (Bob): 21. 21-17", "W:W21:B9,10 21-17 *" },
  { "B: 9, K5\nW: 21, 22\n22-18", "W:W21,22:BK5,9 22-18 *" },
  { "Black has 2 men on 9, 10 and 1 king on 5, while White has 2 kings: 21, 22.",
    "B:WK21,K22:BK5,9,10 *" },
  { "Les Noirs ont des pions en 9 et 10. Les Blancs ont une dame en 21. Aux Blancs de jouer.",
    "W:WK21:B9,10 *" },
  { "Black men 9; White men 21", "B:W21:B9 *", "Nothing says whose turn" },
  { "Problem 1\nBlack 9, 10; White 21. Black to move.\n9-14\n\n"
    "Problem 2\nWhite to move.\nBlack 1, 2; White 30.\n30-26",
    "B:W21:B9,10 9-14 * | W:W30:B1,2 30-26 *" },
  { "Black men 9, 9. White men 21.", "!", "named twice" },
  { "Black men 9, 10. White men 61.", "!", "another kind" },
  { "Black men 9, 10. White men 41.", "W:W41:B9,10 *", "read as the position" },
  { "Black to play and win\n9-14 22-18", "9-14 22-18 *", "No position could be read" },
  { "Black 11-15, White 23-19, Black 8-11, White 22-17", A " *" },
  { "Black 3, White 2\n" A, A " *" },
  { "FEN: " PROBLEM "\n9-14", PROBLEM " 9-14 *" },
  { "\"" PROBLEM "\" 9-14", PROBLEM " 9-14 *", "" },
  { "1. B:W18:B1\n2. W: W18, 19 : B1", "B:W18:B1 * | W:W18,19:B1 *" },
  { "B:W18:B1 1-5\nW:W18:B1 18-14\n\n[Event \"e\"] 9-13",
    "B:W18:B1 1-5 * | W:W18:B1 18-14 * | 9-13 *", "" },
  { "B:W18:B1\n[Event \"e\"][FEN \"B:W18:B1\"] 1-5", "B:W18:B1 1-5 *" },
  { "11-15 23-19 reaching B:W19:B15 or so 8-11 22-17", A " *" },
  { "[FEN \"W:R1,K9:W21\"] 21-17", "W:W21:B1,K9 21-17 *", "" },
  { "[FEN \"B:B21,D22:N1\"] 21-17", "W:W21,K22:B1 21-17 *" },
  { "[FEN \"R:R21:B1\"]", "!", "cannot be read" },
  { "[Position \"W:W18:B1\"] 18-14", "W:W18:B1 18-14 *", "" },
  { "[SetUp \"Black men 1; White king 18\"] 18-22", "W:WK18:B1 18-22 *" },
  { "Men: Black 9, 10, 11, White 21, 22, 23. Kings: Black 5, White 30.\n9-14", PROBLEM " 9-14 *" },
  { "Kings: Black 5, White 30. Men: Black 9, 10, 11, White 21, 22, 23.\n9-14", PROBLEM " 9-14 *" },
  { "Black men: 9, 10\nKings:\nWhite: 21, 22\n9-14", "B:W21,22:B9,10 9-14 *" },
  { "B : 21, 22, 23, D30\nN : 9, 10, 11, D5\n9-14", PROBLEM " 9-14 *" },
  { "BM 9 10 11 BK 5 WM 21 22 23 WK 30\n9-14", PROBLEM " 9-14 *" },
  { "Black: two men on 9, 10 vs White: one king on 30.\n9-14", "B:WK30:B9,10 9-14 *" },
  { "Black men are on 9, 10, 11 plus a queen on 5. Then put White on 21-23, crowned 30.\n9-14",
    PROBLEM " 9-14 *" },
  { "Noirs (4) : 9, 10, 11, D5\nBlancs (4) : 21, 22, 23, D30\n9-14", PROBLEM " 9-14 *" },
  { "White: 30 king, 21, 22, 23\nBlack: 9, 10, 11, 5 king\n9-14", PROBLEM " 9-14 *" },
  { "[FEN \"" PROBLEM ":H0:F1\"] 9-14", PROBLEM " 9-14 *", "" },
  { "[StartFEN \"" PROBLEM "\"] 9-14", PROBLEM " 9-14 *", "" },
  { "[SetUp \"1\"] 9-14", "9-14 *", "No position could be read" },
  { "8 . b . b . .\n7 . . . . . .\n6 . w . W . .\n\n9-14", "9-14 *", "No position could be read" },
  { "------\nGame 1\n------\n------\n9-14", "9-14 *", "" },
  { "9, 10 and 11 for Black; 21, 22 for White.\n9-14", "9-14 *", "No position could be read" },
  { "Black: Ann\nWhite: Bob\n12 May 1990, 10 am, round 3, board 2\n9-14", "9-14 *", "" },
};

static const Case prose[] = {
  { A "\n\nOpen de Paris, 9-14 août\n[Event \"b\"] " B, A " * | " B " *" },
  { A "\n\nPlayed 9-14 August 1890.", A " *", "“9-14” is kept" },
  { A "\n\n9-14 May, Glasgow\n" B, A " * | " B " *" },
  { A " see pages 9-14", A " *" },
  { A " Next time try 9-14 instead.", A " *" },
  { A " Black then played 9-14 and left.", A " 9-14 *", "9-14 is read as a move" },
  { "11-15 Here 22-18 is possible too. 23-19 8-11 22-17", A " *" },
  { "11-15 Ici 22-18 15x22 25x18 était jouable. 23-19 8-11 22-17", A " *" },
  { "11-15 23-19 22-18 is livelier 8-11 22-17", A " *" },
  { "Ann opened 11-15, Bob replied 23-19, then came 8-11 and 22-17.", A " *" },
  { "11-15 23-19 (joué le 12-14 mai) 8-11 (ou 9-14 et 9-13) 22-17", A " *", "is kept" },
  { "11-15a 23-19[b] 8-11 (1) 22-17-C\n(1) 9-14 22-18 5-9 draws.\nC - 9-14 next,\n9-13 too.",
    A " *" },
  { "11-15(a) 23-19 8-11 22-17 1-0\n\n(a) " B " is a draw.\n\nGame 2\n" B, A " black | " B " *" },
  { "10:30\n" A "\n\n13-05-24\n" B, A " * | " B " *" },
  { "11-15 23-19\n\n8-11\n[Event \"b\"] " B, "11-15 23-19 8-11 * | " B " *" },
  { "11-15 23-19 (3-0) 8-11 22-17", A " *" },
  { A "\n\nNote: 9-14 22-18 5-9 was possible at the start.", A " *" },
  { "Opening: 11-15 23-19\nMoves: " A, A " *" },
  { "The 11-15 23-19 opening\n" A, A " *" },
  { "Old Fourteenth: 11-15 23-19 8-11\n[Event \"e\"]\n" A, A " *" },
  { "11-15 22-18 8-11 and Black wins", "11-15 22-18 black!", "You must jump" },
  { "1. 11-15 best 23-20 8-11", "11-15 *!", "not a legal move" },
  { "11-15 22-18\n9-14 24-20\n10-15", "11-15 22-18 *!", "You must jump" },
  { "1. 11-15\n(1. 9-14 22-18 2. 5-9)\n23-19", "11-15 23-19 *", "" },
  { "11-15 23-19 8-11 au lieu de 9-14 22-17", A " *" },
  { A "\nBetter is 4-8 17-13 15-18.", A " *", "“4-8” is kept" },
  { A " Les Noirs auraient dû jouer 4-8", A " *", "“Les Noirs auraient dû jouer” is kept" },
  { A " threatening 17-14", A " *" },
  { A " White resigns, as 4-8 17-13 15-18 follows", A " black" },
  { A " Drawn. Black could have played 4-8.", A " draw" },
  { "11-15 23-19 Black could have done better. 8-11 22-17.", A " *" },
  { "11-15 23-19 as he should 8-11, then 22-17", A " *" },
  { A " 9-14 would have lost", A " *", "“9-14” is kept" },
};

static const Case layouts[] = {
  { "Coups : " A, A " *", "" },
  { "Game 1: " A "\nGame 2: " B, A " * | " B " *", "" },
  { "Game 1 - " A " 1-0\nGame 2 - " B " 0-1", A " black | " B " white", "" },
  { "Partie 1\n11-15 23-19\nPartie 2\n9-14 22-18", "11-15 23-19 * | 9-14 22-18 *" },
  { "1. 11-15 23-19\n1. 9-14 22-18", "11-15 23-19 * | 9-14 22-18 *", "" },
  { "9-13 21-17 5-9\n9-13 21-17 6-9", "9-13 21-17 5-9 * | 9-13 21-17 6-9 *", "another game" },
  { "11-15 23-19\n8-11 22-17\n\n9-14 22-18\n5-9 24-20", A " * | " B " *", "another game" },
  { "11-15 23-19\n\n9-14 22-17", "11-15 23-19 9-14 22-17 *", "could start another" },
  { "11-15 23-19\n9-14 22-17", "11-15 23-19 9-14 22-17 *", "" },
  { A "\n4-8 17-13 15-18 24-20", LONG " *", "" },
  { "11-15 22-18 8-11\n" B, "11-15 22-18 *! | " B " *" },
  { "11-15\t22-17\t15-18\n23-19\t4-8\t24-20\n8-11\t17-13\tDrawn", LONG " draw", "down the col" },
  { "1. 11-15 23-19   3. 4-8 17-13\n2. 8-11 22-17   4. 15-18 24-20 0-1", LONG " white" },
  { "11-15 8-11\n23-19 22-17\n\n4-8 15-18\n17-13 24-20", LONG " *" },
  { "11-15 8-11\n23-19 22-17\n\n9-14 5-9\n22-18 24-20", A " * | " B " *" },
  { "11-15 4-8\n23-19 17-12\n8-11 15-18\n22-17 24-20", A " 4-8 *!", "17-12 is not" },
  { "1. 11-15 (23-19) 2. 8-11 (22-17!) 1-0", A " black", "the other player’s reply" },
  { "11-15 (9-14) 23-19", "11-15 23-19 *", "" },
  { "1- 11-15 23-19\n2- 8-11 22-17", A " *" },
  { "1;11-15;23-19\n2;8-11;22-17", A " *", "" },
  { "11-15/23-19 8-11/22-17 1/2-1/2", A " draw", "" },
  { "11→15 23->19 8-11 22-17", A " *", "" },
  { "**1.** 11-15 23-19 **2.** **8-11** 22-17", A " *", "" },
  { "\033[1;31m" A "\033[0m 1-0", A " black", "" },
  { "\"" A "\"", A " *", "" },
  { "`11-15` `23-19` `8-11` `22-17`", A " *", "" },
  { "|1|11-15|23-19|\n|2|8-11|22-17|", A " *" },
  { "Ann,Bob,1-0,\"" A "\"\nCarl,Dan,0-1,\"" B "\"", A " black | " B " white" },
  { "1-0 " A "\n0-1 " B, A " black | " B " white" },
  { "Ann,Bob,1-0," A "\nCarl,Dan,0-1," B, A " black | " B " white" },
  { "Partie 1 : 11-15 (23-19) 8-11 (22-17)\nPartie 2 : 9-14 (22-18) 5-9 (24-20)",
    A " * | " B " *" },
};

static const Case habits[] = {
  { "[GameType \"21,B,8,8,A3,0\"] f6-e5 c3-d4", "11-15 22-18 *", "" },
  { "[GameType \"21\"] c3-d4 f6-e5 d4:f6", "11-15 22-18 15x22 *", "a1 is read as square 4" },
  { "[Variant \"English\"] f6e5 c3d4", "11-15 22-18 *", "a1 is read as square 29" },
  { "[GameType \"21\"][FEN \"W:Wc3:BKb8\"] c3-d4", "W:W22:BK1 22-18 *" },
  { "[GameType \"21,B,8,8,A0,0\"] f6-e5", "*!", "not a legal move" },
  { "[GameType \"21,B,8,8,N1,0\"] 11-15", "11-15 *", "" },
  { "[GameType \"21,W,8,8,N1,0\"] 22-18", "!", "“W”: White moves first" },
  { "[GameType \"21,B,10,10,N1,0\"] 11-15", "!", "“10”: its board" },
  { "[GameType \"21,B,8,8,N2,0\"] 11-15", "!", "“N2”: its squares" },
  { "[GameType \"21,B,8,8,N1,1\"] 11-15", "!", "“1”: it is played" },
  { "[Variant \"Dames anglaises\"] 11-15", "11-15 *", "" },
  { "[GameType \"English draughts (8x8)\"] 11-15", "11-15 *", "" },
  { "[Rules \"Italian\"] 11-15", "!", "another kind" },
  { "[Rules \"Touch and move\"] 11-15", "11-15 *", "" },
  { "[Variante \"American pool checkers\"] 11-15", "!", "another kind" },
  { "[FEN \"B:W6,14,22,32:B1\"] 1-10 10-17 17-26 32-28", "B:W6,14,22,32:B1 1x10x17x26 32-28 *",
    "" },
  { "[FEN \"B:W14,22,32:B9\"] 1. 9x18 2. 18x25", "B:W14,22,32:B9 9x18x25 *", "" },
  { "[FEN \"B:W14,22,32:B9\"] 9x18 32-28", "B:W14,22,32:B9 *!" },
};

static void
append_game (GString *out, DamierGame *game)
{
  const DamierRules *rules = damier_game_get_rules (game);
  const DamierNode *node = damier_game_get_root (game);
  g_autofree char *fen = damier_fen_write (rules, &node->position);

  if (!damier_game_is_full (game))
    g_string_append_printf (out, "%s ", fen);
  while ((node = node->first_child) != NULL)
    {
      damier_move_append (&node->move, rules, NULL, out);
      g_string_append_c (out, ' ');
    }
  g_string_append (out, damier_result_to_word (damier_game_get_final_outcome (game).result));
  assert_round_trip (game);
}

static void
check_text (GBytes *text, const Case *self)
{
  g_autoptr (GPtrArray) records = read_all (text);
  g_autoptr (GString) games = g_string_new (NULL);
  g_autoptr (GString) said = g_string_new (NULL);

  for (guint i = 0; i < records->len; i++)
    {
      const DamierPdnRecord *record = records->pdata[i];

      g_string_append (games, i > 0 ? " | " : "");
      if (record->game != NULL)
        append_game (games, record->game);
      g_string_append (games, damier_pdn_record_get_fault (record) != NULL ? "!" : "");
      for (guint j = 0; j < record->problems->len; j++)
        g_string_append_printf (said, "%s\n",
                                g_array_index (record->problems, DamierPdnProblem, j).cause);
    }
  if (!g_str_equal (games->str, self->games) ||
      (self->notice != NULL &&
       (*self->notice == '\0' ? said->len > 0 : strstr (said->str, self->notice) == NULL)))
    g_test_fail_printf ("%s\nis read as: %s\nand not as: %s\n%s", self->text, games->str,
                        self->games, said->str);
}

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (GBytes) text = text_of (self->text);

  check_text (text, self);
}

static void
test_paste (void)
{
  static const Case cases[] = {
    { "W:W1:B9", "W:WK1:B9 *", "The man on 1 stands on its far row" },
    { "B:W21,22:B1\n10-14", "B:W21,22:B1 *!", "10-14 is not" },
    { "B:W18:B1\nW:W18:B1", "B:W18:B1 * | W:W18:B1 *", "" },
    { "W:W21 22:B1 2", "W:W21,22:B1,2 *", "" },
    { "W:W21:R1", "W:W21:B1 *", "" },
    { "?:W21:B1", "B:W21:B1 *", "Nothing says" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) text = damier_pdn_from_paste (cases[i].text, NULL, NULL);

      check_text (text, &cases[i]);
    }
}

static void
test_tag_names (void)
{
  static const char *const cases[][3] = {
    { "[Red \"Ann\"]", "Black", "Ann" },
    { "[Player_2 \"Bob\"]", "White", "Bob" },
    { "[P1 \"Ann\"][Variant \"Stack'Em\"]", "White", "Ann" },
    { "[ÉVÉNEMENT \"Club\"]", "Event", "Club" },
    { "Blancs : Zoé Lœb\nDate : 25 déc. 2026\n\n11-15", "White", "Zoé Lœb" },
    { "Blancs : Zoé Lœb\nDate : 25 déc. 2026\n\n11-15", "Date", "25 déc. 2026" },
    { "Black: Ann Lee - White: Bob J., Date: 1946\n11-15", "Black", "Ann Lee" },
    { "Black: Ann Lee - White: Bob J., Date: 1946\n11-15", "White", "Bob J." },
    { "Black: Ann Lee - White: Bob J., Date: 1946\n11-15", "Date", "1946" },
    { "Ronde 2 : Jean-Luc Roy (noirs) - M. Lœb (blancs)\n11-15", "Black", "Jean-Luc Roy" },
    { "Ronde 2 : Jean-Luc Roy (noirs) - M. Lœb (blancs)\n11-15", "White", "M. Lœb" },
    { "The winner (Black) was young\n11-15", "Black", NULL },
    { "Black: Ann\n[Black \"Bob\"]", "Black", "Bob" },
    { "Black: K5, 9, 10\nWhite: 21\n9-14", "Black", NULL },
    { "[Red \"Ann\"][Black \"Bob\"]", "Red", "Ann" },
    { "[Red \"Ann\"][DamierFormat \"1\"]", "Red", "Ann" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DamierGame) game = read_game (cases[i][0]);

      g_assert_cmpstr (damier_game_get_tag (game, cases[i][1]), ==, cases[i][2]);
    }
}

static void
test_percent_lines (void)
{
  g_autoptr (GPtrArray) records = read_string (
      "[Event \"a\"]\n% One,\n%  {two}\n11-15 % good\n23-19 *\n\n% Next\n9-13 *\n% End");
  g_autofree char *first = movetext_of (((DamierPdnRecord *) records->pdata[0])->game);
  g_autofree char *second = damier_pdn_write (((DamierPdnRecord *) records->pdata[1])->game);

  g_assert_cmpstr (first, ==, "% One, %  {two} 1. 11-15 {good} 23-19");
  assert_mentions (second, "\n% Next\n1. 9-13 {End} *");
}

static void
test_charsets (void)
{
  static const char *const cases[][2] = {
    { "[Black \"Пётр Ильин\"] {Ёж, № 1}", "WINDOWS-1251" },
    { "[Black \"Ян\"] 11-15", "WINDOWS-1251" },
    { "[Event \"Créée à Noël\"] 9×18", "WINDOWS-1252" },
    { "[Event \"Été\"] {“à” – ½}", "WINDOWS-1252" },
    { "[Black \"Пётр\"][White \"Zoé\"]", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gsize size;
      char *data = g_convert (cases[i][0], -1, cases[i][1] != NULL ? cases[i][1] : "UTF-8", "UTF-8",
                              NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
      g_autoptr (GBytes) text = damier_pdn_decode (bytes, NULL);

      g_assert_cmpstr (damier_pdn_guess_charset (bytes), ==, cases[i][1]);
      g_assert_cmpmem (g_bytes_get_data (text, NULL), g_bytes_get_size (text), cases[i][0],
                       strlen (cases[i][0]));
    }
}

static void
test_files (void)
{
  g_autofree char *table = NULL;
  g_autoptr (GDir) folder = g_dir_open (data_path ("as-written", NULL), 0, NULL);
  guint n_games = 0;

  g_assert_true (
      g_file_get_contents (data_path ("as-written", "expected.tsv"), &table, NULL, NULL));
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      if (g_str_has_suffix (name, ".tsv"))
        continue;

      g_autoptr (GPtrArray) records = read_path (data_path ("as-written", name));
      for (guint i = 0; i < records->len; i++, n_games++)
        {
          const DamierPdnRecord *record = records->pdata[i];

          g_assert_null (damier_pdn_record_get_fault (record));

          g_autofree char *summary = summary_of (record->game);
          g_autofree char *row = g_strdup_printf ("\n%s\t%u\tstandard\t%s\n", name, i + 1, summary);
          assert_mentions (table, row);
          assert_round_trip (record->game);
        }
    }
  g_assert_cmpuint (n_games, ==, 29);
}

static void
add_cases (const char *kind, const Case *cases, gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++)
    {
      g_autofree char *path = g_strdup_printf ("/loose/%s/%zu", kind, i + 1);

      g_test_add_data_func (path, &cases[i], test_case);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases ("results", results, G_N_ELEMENTS (results));
  add_cases ("positions", positions, G_N_ELEMENTS (positions));
  add_cases ("prose", prose, G_N_ELEMENTS (prose));
  add_cases ("layouts", layouts, G_N_ELEMENTS (layouts));
  add_cases ("habits", habits, G_N_ELEMENTS (habits));
  g_test_add_func ("/loose/pasted-positions", test_paste);
  g_test_add_func ("/loose/other-names-of-tags", test_tag_names);
  g_test_add_func ("/loose/percent-lines-are-kept", test_percent_lines);
  g_test_add_func ("/loose/charsets", test_charsets);
  g_test_add_func ("/loose/files-as-written", test_files);
  return g_test_run ();
}
