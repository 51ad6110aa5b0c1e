/* The network's arithmetic: kernel.c, compiled once for each set of vector instructions. */

#pragma once

#include "engine/network.h"

int damier_kernel_portable (DamierAccumulator *accumulator, const DamierFeatures *features);
int damier_kernel_avx2 (DamierAccumulator *accumulator, const DamierFeatures *features);
int damier_kernel_avx512 (DamierAccumulator *accumulator, const DamierFeatures *features);
int damier_kernel_neon (DamierAccumulator *accumulator, const DamierFeatures *features);
int damier_kernel_neon_dot (DamierAccumulator *accumulator, const DamierFeatures *features);
