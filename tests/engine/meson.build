engine_support_dep = declare_dependency(
  link_with: static_library('engine-support', 'plain-solver.c', 'support.c', 'waller.c',
                            dependencies: engine_tool_dep),
  dependencies: engine_dep,
)

foreach name : ['search', 'network', 'endgames', 'international-endgames', 'levels', 'manners',
                'honest-race', 'short-games', 'advice', 'slices', 'result-tables', 'won-endings']
  is_plain = name in ['manners', 'won-endings']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: engine_support_dep)
  test('engine-' + name, exe,
    suite: is_plain ? ['engine', 'statistics'] : 'engine',
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
  plain_targets += is_plain ? [exe] : []
endforeach

test('engine-sample', executable('test-sample', 'test-sample.c', dependencies: engine_tool_dep),
  suite: 'engine',
  env: test_env,
  protocol: 'tap',
)

test('engine-programs', python,
  args: files('test_programs.py'),
  depends: [cli_exe, fit_tool, match_tool, self_play_tool],
  suite: 'engine',
  env: script_env + {'PYTHONPATH': meson.project_source_root() / 'tests/window'},
  protocol: 'tap',
  timeout: 300,
)

arm_kernels = []
foreach name, flags : kernels_by_processor['aarch64']
  arm_kernels += ' '.join(flags + ['-DDAMIER_KERNEL=damier_kernel_' + name])
endforeach
kernel_scores = executable('kernel-scores', 'kernel-scores.c', dependencies: engine_dep)
test('engine-arm', python,
  args: files('test_arm.py'),
  depends: kernel_scores,
  suite: 'engine',
  env: script_env + {
    'DAMIER_ARM_KERNELS': ';'.join(arm_kernels),
    'PYTHONPATH': meson.project_source_root() / 'tests/window',
  },
  protocol: 'tap',
  timeout: 300,
)

foreach name : ['speed', 'levels', 'tables', 'wall']
  exe = executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: engine_support_dep)
  benchmark('engine-' + name, exe, suite: 'engine', timeout: 1800)
endforeach
