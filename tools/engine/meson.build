engine_tool_dep = declare_dependency(
  link_with: static_library('engine-tool', 'tool.c', 'wall.c', dependencies: engine_dep),
  include_directories: include_directories('.'),
  dependencies: engine_dep,
)

self_play_tool = executable('damier-self-play', 'self-play.c', dependencies: engine_tool_dep)

# Never installed, so it may use all that this processor has.
fit_tool = executable('damier-fit', 'fit.c', 'model.c',
  c_args: cc.get_supported_arguments('-ffast-math', '-march=native', '-mprefer-vector-width=512'),
  link_args: cc.get_supported_link_arguments('-ffast-math'),
  dependencies: engine_tool_dep,
  override_options: ['optimization=3'],
)

match_tool = executable('damier-match', 'match.c', 'program.c', dependencies: engine_tool_dep)
