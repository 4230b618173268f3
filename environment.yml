# A test holds these lines to pyproject.toml.
name: search-course
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18,<1
  - babel>=2.14,<3
  - cloudpickle>=3.0,<4
  - filelock>=3.16,<5
  - ipykernel>=6.17.1,<8
  - ipython>=7.34,<10
  - ipywidgets>=7.7.1,<9
  - jinja2>=3.1.5,<4
  - jupyterlab>=4.3,<5
  - lazy-loader>=0.4,<1
  - matplotlib-base>=3.10,<4
  - nbformat>=5.10,<6
  - networkx>=3.4.2,<4
  - numpy>=2.0,<3
  - openpyxl>=3.1.2,<4
  - platformdirs>=4.3,<5
  - psutil>=5.9.5,<8
  - pygments>=2.18,<3
  - pytest>=8.3,<10
  - tqdm>=4.67,<5
  - numba>=0.61,<1
  - pip
  - pip:
      - .
