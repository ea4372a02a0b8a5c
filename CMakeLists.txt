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
kaktus_folder(harness/sandbox harness_base Boost::headers)
kaktus_folder(harness/program harness_sandbox harness_results)
kaktus_folder(harness/problem harness_program)
kaktus_folder(harness/judge harness_problem)
kaktus_folder(harness/testset harness_judge)
kaktus_folder(harness/package harness_testset)
kaktus_folder(harness/report harness_results)
kaktus_folder(harness/cli harness_package harness_report Boost::program_options)
set_source_files_properties(harness/base/installation.cpp PROPERTIES COMPILE_DEFINITIONS KAKTUS_VERSION="${PROJECT_VERSION}")

# (problems)


foreach(problem IN LISTS KAKTUS_PROBLEMS)
  string(APPEND problem_includes "#include \"generators/${problem}/problem.hpp\"\n")
  string(APPEND problem_entries "{\"${problem}\", kaktus::${problem}_problem::parts}, ")
endforeach()
configure_file(harness/cli/main.cpp.in main.cpp @ONLY)
add_executable(kaktus ${PROJECT_BINARY_DIR}/main.cpp)
list(TRANSFORM KAKTUS_PROBLEMS PREPEND generators_ OUTPUT_VARIABLE problem_libraries)
target_link_libraries(kaktus PRIVATE harness_cli ${problem_libraries})
set_target_properties(kaktus PROPERTIES RUNTIME_OUTPUT_DIRECTORY bin)
install(TARGETS kaktus DESTINATION bin)

if(Boost_VERSION VERSION_GREATER_EQUAL 1.86)
  find_package(Boost CONFIG REQUIRED COMPONENTS process)
  target_link_libraries(harness_sandbox PRIVATE Boost::process)
endif()

# Static and small, because a program's memory figure starts from its launcher's. Never sanitized, because a
# sanitizer's own system calls would wait for the launcher's ruling.
file(GLOB launcher_sources CONFIGURE_DEPENDS harness/sandbox/launcher/*.cpp)
add_executable(kaktus-launcher ${launcher_sources} harness/base/text.cpp harness/sandbox/proc.cpp
                               harness/sandbox/protocol.cpp)
target_include_directories(kaktus-launcher PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(kaktus-launcher PRIVATE ${KAKTUS_WARNINGS} -fno-sanitize=all)
target_link_libraries(kaktus-launcher PRIVATE ${SECCOMP_STATIC_LIBRARY} -static -fno-sanitize=all)
set_target_properties(kaktus-launcher PROPERTIES RUNTIME_OUTPUT_DIRECTORY libexec/kaktus)
add_dependencies(harness_sandbox kaktus-launcher)
install(TARGETS kaktus-launcher DESTINATION libexec/kaktus)

# The build tree has the shape of an installed prefix, so kaktus finds its files in one way.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/kaktus)
foreach(folder cases configs)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/kaktus/${folder} SYMBOLIC)
endforeach()
install(DIRECTORY cases configs DESTINATION share/kaktus)
