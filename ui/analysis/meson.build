ui_resources += gnome.compile_resources('analysis-ui', 'analysis.gresource.xml',
  c_name: 'damier_analysis_ui',
)
