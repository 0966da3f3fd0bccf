# The same project for CMake, with both kinds of library.
cmake_minimum_required(VERSION 3.13)
project(sums C)

include(CheckFunctionExists)
include(CheckTypeSize)
check_function_exists(strtod HAVE_STRTOD)
check_function_exists(no_such_function HAVE_NO_SUCH_FUNCTION)
check_type_size(long LONG_BYTES)
if(NOT HAVE_STRTOD OR HAVE_NO_SUCH_FUNCTION OR NOT LONG_BYTES EQUAL 8)
    message(FATAL_ERROR "a probe gave the wrong answer")
endif()

include_directories(include)
foreach(kind STATIC SHARED)
    add_library(sums_${kind} ${kind} sum.c square.c)
    add_executable(program_${kind} main.c)
    target_link_libraries(program_${kind} sums_${kind} m)
endforeach()
