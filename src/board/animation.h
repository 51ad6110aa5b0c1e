/* Effects shown one after another: given the time, says what the board looks like. */

#pragma once

#include "rules/move.h"

/* A set of DamierEffectKinds, a bit for each. */
typedef guint DamierEffectKinds;

/* Of a piece that was jumped, and stays until the move ends. */
#define DAMIER_LINGERING_OPACITY 0.4

/* The one piece that is not at rest. */
typedef struct
{
  DamierPiece piece;
  DamierSquare from;
  DamierSquare to;
  double progress; /* from 0 on `from` to 1 on `to` */
  double lift;     /* in squares */
  double opacity;  /* 0 when there is no such piece */
  gboolean is_beneath;
} DamierActor;

typedef struct
{
  DamierPosition resting;
  DamierActor actor;
  DamierSquares lingering; /* the resting pieces that are taken already */
} DamierPose;

typedef struct
{
  DamierPosition position; /* before the first effect that is left */
  DamierSquares lingering; /* of that position */
  GArray *effects;
  gint64 elapsed; /* microseconds of that effect */
} DamierAnimation;

void damier_animation_init (DamierAnimation *self);
void damier_animation_clear (DamierAnimation *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DamierAnimation, damier_animation_clear)

/* Drops what was left to show. */
void damier_animation_reset (DamierAnimation *self, const DamierPosition *position);

/* Queues the DamierEffects from index `first` on. */
void damier_animation_add (DamierAnimation *self, const GArray *effects, guint first);

gboolean damier_animation_is_running (const DamierAnimation *self);

/* These three return the kinds of effect that they brought to an end. A long queue runs faster. */
DamierEffectKinds damier_animation_advance (DamierAnimation *self, gint64 microseconds);
DamierEffectKinds damier_animation_finish (DamierAnimation *self);

/* Skips to where the piece lands on `square`, for a piece that was carried there by hand. */
DamierEffectKinds damier_animation_skip_to (DamierAnimation *self, DamierSquare square);

DamierPose damier_animation_get_pose (const DamierAnimation *self);
