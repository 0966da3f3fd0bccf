SUMMARY = gcc -O2 with the optimisations that -fprofile-use turns on, but no profile
# As `gcc -O2 -fprofile-use -Q --help=optimizers` lists them for gcc 12, less those that only read
# a profile.
FLAGS = -O2 -fgcse-after-reload -fipa-cp-clone -floop-interchange -floop-unroll-and-jam \
    -fpeel-loops -fpredictive-commoning -fsplit-loops -ftracer -ftree-loop-distribution \
    -funroll-loops -funswitch-loops -fvect-cost-model=dynamic -fversion-loops-for-strides
