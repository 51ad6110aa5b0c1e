#include "config.h"

#include <glib/gi18n.h>

#include "learn/material.h"
#include "learn/puzzles/theme.h"

/* The fewest jumps that make a ladder. */
#define LADDER_JUMPS 3

static gboolean
is_blockade (const DamierStory *story)
{
  /* A race is won by leaving the board, and so never this way. */
  return story->wins && story->end.pieces[DAMIER_BLACK] != 0 &&
         story->end.pieces[DAMIER_WHITE] != 0;
}

static gboolean
is_opposition (const DamierStory *story)
{
  return story->wins && story->stalks_last && story->gone_home == 0;
}

static gboolean
is_strong_stack (const DamierStory *story)
{
  return story->guard_takes_back && story->gain > 0;
}

static gboolean
is_sacrifice (const DamierStory *story)
{
  return story->gives_first && story->freed > 0 && story->gain > 0;
}

static gboolean
frees_prisoners (const DamierStory *story)
{
  return story->freed > 0 && story->gain > 0;
}

static gboolean
unloads (const DamierStory *story)
{
  return story->unloaded > 0;
}

static gboolean
is_breeches (const DamierStory *story)
{
  return story->steps_between && story->gain > 0;
}

static gboolean
is_fork (const DamierStory *story)
{
  return story->forks && !story->steps_between && story->gain > 0;
}

static gboolean
is_in_and_out (const DamierStory *story)
{
  return story->draws_king_out && story->gain > 0;
}

static gboolean
is_shot (const DamierStory *story)
{
  return story->gives_first && story->taken > story->given && story->gain > 0;
}

static gboolean
is_sent_to_king (const DamierStory *story)
{
  return story->draws_flyer_out && story->gain > 0;
}

static gboolean
is_majority (const DamierStory *story)
{
  return story->overrules && is_shot (story);
}

static gboolean
is_king_trap (const DamierStory *story)
{
  return story->kings_caught > 0 && !story->opens_with_capture && story->worth > 0;
}

static gboolean
is_flying_king (const DamierStory *story)
{
  return story->takes_from_afar && story->gain > 0;
}

static gboolean
is_backward_jump (const DamierStory *story)
{
  return story->takes_backward && story->gain > 0;
}

static gboolean
is_two_for_one (const DamierStory *story)
{
  return is_shot (story) && story->given == 1 && story->taken == 2;
}

static gboolean
is_three_for_two (const DamierStory *story)
{
  return is_shot (story) && story->given == 2 && story->taken == 3;
}

static gboolean
is_multiple_jump (const DamierStory *story)
{
  return story->gain > 0 && story->longest_capture >= (story->given == 0 ? 2 : 3);
}

static gboolean
is_hanging_piece (const DamierStory *story)
{
  return story->opens_with_capture && story->taken == 1 && story->given == 0;
}

static gboolean
is_squeeze (const DamierStory *story)
{
  return !story->opens_with_capture && story->taken > 0 && story->given == 0 && !story->forks;
}

static gboolean
is_free_move (const DamierStory *story)
{
  return story->free_jumps >= 2;
}

static gboolean
is_long_run (const DamierStory *story)
{
  return story->longest_run.jumps >= LADDER_JUMPS;
}

static gboolean
is_way_back (const DamierStory *story)
{
  return story->gone_home > 0 || (is_long_run (story) && story->longest_run.is_by_king);
}

static gboolean
is_straggler (const DamierStory *story)
{
  return is_long_run (story) && story->longest_run.is_by_straggler;
}

static gboolean
is_opponent_ladder (const DamierStory *story)
{
  return is_long_run (story) && 2 * story->longest_run.over_opponent > story->longest_run.jumps;
}

static gboolean
is_ladder (const DamierStory *story)
{
  return is_long_run (story) && !is_opponent_ladder (story);
}

static gboolean
is_detour (const DamierStory *story)
{
  return is_long_run (story) && story->longest_run.detours > 0;
}

static gboolean
is_finish (const DamierStory *story)
{
  return story->wins;
}

static gboolean
is_crowning (const DamierStory *story)
{
  return story->crowned > 0;
}

static gboolean
is_trade (const DamierStory *story)
{
  return story->taken > 0 && story->taken == story->given && story->gain == 0 &&
         damier_material_lead (&story->start, story->start.to_move) > 0;
}

/* The most telling first. */
static const DamierTheme themes[] = {
  { "blockade", is_blockade, N_ ("Blockade"),
    N_ ("You need not take everything: a player who cannot move has lost."),
    N_ ("A blockade: your opponent has no move left.") },
  { "opposition", is_opposition, N_ ("The Opposition"),
    N_ ("It comes down to one piece against one. Make your opponent the one who must give way."),
    N_ ("You had the opposition: the last piece ran out of safe squares.") },
  { "strong-stack", is_strong_stack, N_ ("Strong Stacks"),
    N_ ("A stack with more of your checkers under its top is still yours after it is jumped."),
    N_ ("A strong stack loses its top and strikes back.") },
  { "sacrifice", is_sacrifice, N_ ("Sacrifice and Rescue"),
    N_ ("Let a checker be taken, then jump a stack that holds prisoners."),
    N_ ("What you give up is only a prisoner, and prisoners can be freed.") },
  { "free-prisoners", frees_prisoners, N_ ("Freeing Prisoners"),
    N_ ("Look for a stack where a single enemy checker sits on yours."),
    N_ ("With their only guard gone, the prisoners are yours again.") },
  { "unload", unloads, N_ ("Unloading"),
    N_ ("Find a way to end a move on the far row with prisoners under you."),
    N_ ("Prisoners that are unloaded can never be freed.") },
  { "king-trap", is_king_trap, N_ ("Catching a King"),
    N_ ("The enemy king can be caught. Remember that it has to jump, like any piece."),
    N_ ("A king is worth about three men, and you caught one.") },
  { "sent-to-king", is_sent_to_king, N_ ("The Poisoned Crown"),
    N_ ("Let your opponent be crowned, then give the new king something to take."),
    N_ ("The new king had to jump, straight into your trap.") },
  { "majority", is_majority, N_ ("The Longest Capture"),
    N_ ("Your opponent must take the most. Use that to choose which piece jumps."),
    N_ ("Your opponent had a shorter capture, and was not allowed to make it.") },
  { "breeches", is_breeches, N_ ("The Breeches"),
    N_ ("Look for two enemy pieces to step between, so as to attack both."),
    N_ ("The breeches: only one of the two pieces could get away.") },
  { "fork", is_fork, N_ ("The Fork"), N_ ("Look for a square from which one piece attacks two."),
    N_ ("A fork: two pieces attacked, and only one move to save them.") },
  { "in-and-out", is_in_and_out, N_ ("In and Out"),
    N_ ("A man that is crowned must stop there. That gives you a spare move."),
    N_ ("In and out: the new king had to jump straight back into your trap.") },
  { "two-for-one", is_two_for_one, N_ ("Two for One"),
    N_ ("Jumping is compulsory. Offer one piece so as to take two."),
    N_ ("Two for one: your opponent had to take what you offered.") },
  { "three-for-two", is_three_for_two, N_ ("Three for Two"),
    N_ ("Do not stop at one: give up two pieces, and three will fall."),
    N_ ("Three for two: a bigger gift for a bigger prize.") },
  { "flying-king", is_flying_king, N_ ("The Flying King"),
    N_ ("A king takes from afar, and chooses where to land."),
    N_ ("Along an open diagonal, a king strikes from any distance.") },
  { "backward-jump", is_backward_jump, N_ ("Taking Backward"),
    N_ ("A man takes backward too. Look behind yours."),
    N_ ("A man steps only forward, but it takes both ways.") },
  { "multiple-jump", is_multiple_jump, N_ ("Multiple Jumps"),
    N_ ("Look for enemy pieces with gaps between them, which one move could sweep up."),
    N_ ("One move, several pieces: gaps in a position are dangerous.") },
  { "shot", is_shot, N_ ("Combinations"),
    N_ ("Each piece that you offer forces the reply. Follow the jumps to the very end."),
    N_ ("A combination: you gave first, and took more in the end.") },
  { "hanging-piece", is_hanging_piece, N_ ("A Free Piece"),
    N_ ("Before you jump, check whether your opponent can jump back."),
    N_ ("A piece for nothing: your opponent cannot take back.") },
  { "squeeze", is_squeeze, N_ ("The Squeeze"),
    N_ ("You need give nothing up. A quiet move leaves your opponent unable to save everything."),
    N_ ("A squeeze: every reply lost something.") },
  { "free-move", is_free_move, N_ ("The Free Move"),
    N_ ("A man that is crowned moves again at once, and that move can be a run of jumps."),
    N_ ("The free move took your new king well on its way back.") },
  { "way-back", is_way_back, N_ ("The Way Back"),
    N_ ("Kings go in all eight directions. Trace the way backwards, from your home."),
    N_ ("A race is won on the way back as much as on the way out.") },
  { "straggler", is_straggler, N_ ("Stragglers"), N_ ("Look at the man that is furthest behind."),
    N_ ("Your straggler caught up while there were still pieces to jump.") },
  { "opponent-ladder", is_opponent_ladder, N_ ("Borrowed Ladders"),
    N_ ("You may jump your opponent’s pieces as well as your own."),
    N_ ("Your opponent’s pieces made the ladder for you.") },
  { "ladder", is_ladder, N_ ("Ladders"),
    N_ ("Look for a chain of pieces with an empty square after each. One may still be missing."),
    N_ ("A ladder does the work of many steps in one move.") },
  { "detour", is_detour, N_ ("Detours"),
    N_ ("A jump that gains no ground can lead to several that do."),
    N_ ("The longest run is not always the straightest.") },
  { "finish", is_finish, N_ ("Finishing Off"),
    N_ ("Picture the last move of the game, then work out how to get there."),
    N_ ("You won the game by the shortest way.") },
  { "crowning", is_crowning, N_ ("Crowning"),
    N_ ("Start from where a man is crowned, and work backwards to one of yours."),
    N_ ("You found the way through to a king.") },
  { "trade", is_trade, N_ ("Trading When Ahead"), N_ ("Offer a piece where you can take one back."),
    N_ ("The fewer pieces are left, the more your lead counts.") },

  /* It lies in the moves avoided, so no line shows it. */
  { "defence", NULL, N_ ("Staying Safe"),
    N_ ("Most moves lose a piece here. For each one, ask what your opponent does next."),
    N_ ("You saw the danger in time.") },
};

const DamierTheme *
damier_theme_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (themes); i++)
    if (g_strcmp0 (themes[i].id, id) == 0)
      return &themes[i];
  return NULL;
}

const DamierTheme *
damier_theme_recognize (const DamierStory *story)
{
  for (guint i = 0; i < G_N_ELEMENTS (themes); i++)
    if (themes[i].fits != NULL && themes[i].fits (story))
      return &themes[i];
  return NULL;
}

const char *
damier_theme_get_name (const DamierTheme *self)
{
  return _ (self->name);
}
