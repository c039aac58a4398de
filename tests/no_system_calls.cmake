# Checks that the editor's `libraries` refer to nothing that starts a thread or a process, or that touches a file.
# `nm` lists their symbols, and the library `desktop` is the negative control.
cmake_minimum_required(VERSION 3.22)

set(forbidden "^(pthread_create|fork|vfork|exec[lv].*|posix_spawn.*|system|popen|uv_.*|fopen(64)?|open(at)?(64)?|stat(64)?"
              "|mkdir|rename|unlink|getenv)$|^std::(thread::|basic_[io]?f(stream|ilebuf))"
              "|^std::filesystem::(__cxx11::)?(status|exists|absolute|current_path|create_director|remove|rename|directory_iterator)")
string(JOIN "" forbidden ${forbidden})

function(system_calls_in result)
    execute_process(COMMAND "${nm}" --undefined-only --demangle --just-symbols ${ARGN} OUTPUT_VARIABLE symbols
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE "[][;]" "" symbols "${symbols}")
    string(REPLACE "\n" ";" symbols "${symbols}")
    list(FILTER symbols INCLUDE REGEX "${forbidden}")
    set(${result} "${symbols}" PARENT_SCOPE)
endfunction()

system_calls_in(found ${libraries})
if(found)
    message(FATAL_ERROR "The editor calls the system directly: ${found}")
endif()
system_calls_in(found "${desktop}")
if(NOT found)
    message(FATAL_ERROR "This check finds no system calls even in the desktop platform, so it cannot be trusted.")
endif()
