#include "board/animation.h"

#include <math.h>

/* With more effects than this waiting, time runs faster in proportion. */
#define UNHURRIED_EFFECTS 8

static gint64
get_duration (DamierEffectKind kind)
{
  static const int milliseconds[DAMIER_EFFECT_PASS + 1] = {
    [DAMIER_EFFECT_STEP] = 170,     [DAMIER_EFFECT_JUMP] = 230,  [DAMIER_EFFECT_TAKE] = 110,
    [DAMIER_EFFECT_IMPRISON] = 160, [DAMIER_EFFECT_CROWN] = 220, [DAMIER_EFFECT_UNLOAD] = 220,
    [DAMIER_EFFECT_GO_HOME] = 260,
  };

  return milliseconds[kind] * G_TIME_SPAN_MILLISECOND;
}

void
damier_animation_init (DamierAnimation *self)
{
  *self = (DamierAnimation){ .effects = g_array_new (FALSE, FALSE, sizeof (DamierEffect)) };
}

void
damier_animation_clear (DamierAnimation *self)
{
  g_clear_pointer (&self->effects, g_array_unref);
}

void
damier_animation_reset (DamierAnimation *self, const DamierPosition *position)
{
  self->position = *position;
  self->lingering = 0;
  self->elapsed = 0;
  g_array_set_size (self->effects, 0);
}

void
damier_animation_add (DamierAnimation *self, const GArray *effects, guint first)
{
  for (guint i = first; i < effects->len; i++)
    g_array_append_vals (self->effects, &g_array_index (effects, DamierEffect, i), 1);
}

gboolean
damier_animation_is_running (const DamierAnimation *self)
{
  return self->effects->len > 0;
}

static const DamierEffect *
get_current (const DamierAnimation *self)
{
  return &g_array_index (self->effects, DamierEffect, 0);
}

static DamierEffectKinds
end_effects (DamierAnimation *self, guint count)
{
  DamierEffectKinds ended = 0;

  for (guint i = 0; i < count; i++)
    {
      const DamierEffect *effect = &g_array_index (self->effects, DamierEffect, i);

      ended |= 1U << effect->kind;
      self->position = effect->after;
      self->lingering = effect->lingering;
      self->elapsed = 0;
    }
  g_array_remove_range (self->effects, 0, count);
  return ended;
}

DamierEffectKinds
damier_animation_advance (DamierAnimation *self, gint64 microseconds)
{
  gint64 time = self->elapsed +
                microseconds * MAX (self->effects->len, UNHURRIED_EFFECTS) / UNHURRIED_EFFECTS;
  DamierEffectKinds ended = 0;

  while (damier_animation_is_running (self) && time >= get_duration (get_current (self)->kind))
    {
      time -= get_duration (get_current (self)->kind);
      ended |= end_effects (self, 1);
    }
  self->elapsed = damier_animation_is_running (self) ? time : 0;
  return ended;
}

DamierEffectKinds
damier_animation_finish (DamierAnimation *self)
{
  return end_effects (self, self->effects->len);
}

DamierEffectKinds
damier_animation_skip_to (DamierAnimation *self, DamierSquare square)
{
  for (guint i = 0; i < self->effects->len; i++)
    if (g_array_index (self->effects, DamierEffect, i).to == square)
      return end_effects (self, i + 1);
  return 0;
}

static DamierActor
cast (const DamierPosition *position, DamierSquare from, DamierSquare to, double time)
{
  DamierActor actor = { .from = from, .to = to, .progress = time * time * (3 - 2 * time) };

  actor.opacity = damier_position_get (position, from, &actor.piece) ? 1 : 0;
  return actor;
}

static DamierPose
pose_hop (const DamierPosition *before, const DamierEffect *effect, double time)
{
  DamierPose pose = { *before, cast (before, effect->from, effect->to, time) };

  damier_position_clear (&pose.resting, effect->from);
  pose.actor.lift = sin (G_PI * time) * (effect->kind == DAMIER_EFFECT_JUMP ? 0.42 : 0.06);
  return pose;
}

/* What stood on `square` fades, and uncovers what is left there. */
static DamierPose
pose_leaving (const DamierPosition *before,
              const DamierEffect *effect,
              DamierSquare square,
              double time)
{
  DamierPose pose = { effect->after, cast (before, square, square, time) };

  pose.actor.opacity *= 1 - time;
  pose.actor.lift = effect->kind == DAMIER_EFFECT_GO_HOME ? 0.3 * time : 0;
  return pose;
}

/* The top checker slides under its captor. */
static DamierPose
pose_imprisoning (const DamierPosition *before, const DamierEffect *effect, double time)
{
  DamierPose pose = { effect->after, cast (before, effect->from, effect->to, time) };
  DamierPiece captor;

  if (damier_position_get (before, effect->to, &captor))
    damier_position_put (&pose.resting, effect->to, &captor);
  pose.actor.piece = (DamierPiece){ .side = pose.actor.piece.side };
  pose.actor.is_beneath = TRUE;
  return pose;
}

/* The king comes down on the man. */
static DamierPose
pose_crowning (const DamierPosition *before, const DamierEffect *effect, double time)
{
  DamierPose pose = { *before, cast (&effect->after, effect->to, effect->to, time) };

  pose.actor.opacity *= MIN (1, 2 * time);
  pose.actor.lift = 0.3 * (1 - pose.actor.progress);
  return pose;
}

static DamierPose
pose_effect (const DamierAnimation *self)
{
  const DamierPosition *before = &self->position;
  const DamierEffect *effect;
  double time;

  if (!damier_animation_is_running (self))
    return (DamierPose){ .resting = *before };

  effect = get_current (self);
  time = (double) self->elapsed / (double) MAX (1, get_duration (effect->kind));
  switch (effect->kind)
    {
    case DAMIER_EFFECT_STEP:
    case DAMIER_EFFECT_JUMP:
      return pose_hop (before, effect, time);
    case DAMIER_EFFECT_TAKE:
      return pose_leaving (before, effect, effect->from, time);
    case DAMIER_EFFECT_UNLOAD:
    case DAMIER_EFFECT_GO_HOME:
      return pose_leaving (before, effect, effect->to, time);
    case DAMIER_EFFECT_IMPRISON:
      return pose_imprisoning (before, effect, time);
    case DAMIER_EFFECT_CROWN:
      return pose_crowning (before, effect, time);
    default:
      return (DamierPose){ .resting = *before };
    }
}

DamierPose
damier_animation_get_pose (const DamierAnimation *self)
{
  DamierPose pose = pose_effect (self);

  pose.lingering = self->lingering;
  if (damier_squares_have (self->lingering, pose.actor.from))
    pose.actor.opacity *= DAMIER_LINGERING_OPACITY;
  return pose;
}
