/* One stage of the engine's network in floating point, as it is while being fitted. */

#pragma once

#include "sample.h"

typedef struct
{
  _Alignas(64) float unit_weights[DAMIER_N_UNITS][DAMIER_N_SUMS];
  float unit_biases[DAMIER_N_UNITS];
  float output_weights[DAMIER_N_UNITS];
  float output_bias;
} ModelHead;

/* Nothing but floats, so that gradients and their moments are Models too. */
typedef struct
{
  ModelHead heads[DAMIER_N_HEADS];
  float sum_biases[DAMIER_N_SUMS];
  float feature_weights[DAMIER_MAX_PLANES * DAMIER_N_SQUARES][DAMIER_N_SUMS];
} Model;

/* What one sample gives in each layer. */
typedef struct
{
  _Alignas(64) float active[DAMIER_N_SUMS];
  float units[DAMIER_N_UNITS];
  guint rows[DAMIER_MAX_PLANES * DAMIER_N_SQUARES];
  guint n_rows;
  guint head;
  float output; /* in logits */
} ModelPass;

/* All zero. */
Model *model_new (void);
void model_free (Model *self);

/* How many of its floats a game with that many planes uses. */
gsize model_length (guint n_planes);

void model_randomize (Model *self, GRand *rand);
void model_import (Model *self, const DamierStage *stage, guint n_planes);
void model_export (const Model *self, DamierStage *stage, guint n_planes);

/* Keeps the weights within what the integers can hold. */
void model_clip (Model *self);

void model_forward (const Model *self, const Sample *sample, guint n_planes, ModelPass *pass);

/* Adds to `gradient`, given the loss's derivative by the output. */
void model_backward (const Model *self, const ModelPass *pass, float slope, Model *gradient);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Model, model_free)
