/* Estimates how hard a puzzle is for a person, from what there is to see in it. */

#pragma once

#include "survey.h"

guint rating_estimate (const DamierPuzzle *puzzle, const Survey *survey);
