/* Checks a reason with code of its own: it shares only the rules with the code that gave it. */

#pragma once

#include "learn/reasons/explanation.h"

/* Fails the test, and says why, unless the claim is true of the reason's line, is false of the line
 * that it is compared with, and is put in words that fit it. */
void assert_true_reason (const DamierExplanation *why);
