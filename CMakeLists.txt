cmake_minimum_required(VERSION 3.22)
project(kaktus VERSION 0.1.0 LANGUAGES CXX)

# Each has reference/NAME/, generators/NAME/ and configs/problems/NAME.yaml.
set(KAKTUS_PROBLEMS pipe flood)

option(BUILD_TESTING "Build the test suites" ON)
option(KAKTUS_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc data)
find_package(yaml-cpp REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS program_options)
find_library(NETTLE_LIBRARY nettle REQUIRED)
find_library(SECCOMP_STATIC_LIBRARY libseccomp.a REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()
if(BUILD_TESTING)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  enable_testing()
  include(GoogleTest)
endif()

include(harness/folders.cmake)

kaktus_folder(harness/base fmt::fmt ICU::uc ICU::data yaml-cpp::yaml-cpp ${NETTLE_LIBRARY} Threads::Threads)
kaktus_folder(harness/results harness_base nlohmann_json::nlohmann_json)
kaktus_folder(harness/problem harness_results)

kaktus_folder(reference/grid harness_problem)
kaktus_folder(generators/grid reference_grid)
foreach(problem ${KAKTUS_PROBLEMS})
  kaktus_folder(reference/${problem} reference_grid)
  kaktus_folder(generators/${problem} reference_${problem} generators_grid)
endforeach()


# The build tree has the shape of an installed prefix, so kaktus finds its files in one way.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/kaktus)
foreach(folder cases configs)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/kaktus/${folder} SYMBOLIC)
endforeach()
install(DIRECTORY cases configs DESTINATION share/kaktus)
