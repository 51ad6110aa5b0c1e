foreach name : ['cursor', 'editing', 'openings', 'outcomes', 'properties', 'turns']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: model_dep)
  test('model-' + name, exe, suite: 'model', env: test_env, protocol: 'tap', timeout: 180)
endforeach
