sound_files = []
foreach name : ['crown', 'home', 'land', 'take']
  sound_files += custom_target(
    output: name + '.wav',
    command: [find_program('synthesize.py'), '@OUTPUT@'],
  )
endforeach

sound_resources = gnome.compile_resources('sound-resources', 'sounds.gresource.xml',
  c_name: 'damier_sounds',
  dependencies: sound_files,
)
