# Gathers the licences of Go and of every module that ligar-ckks links, which ask to go with it.
execute_process(COMMAND ${GO} list -buildvcs=false -deps -f
  "{{with .Module}}{{if not .Main}}{{.Path}}|{{.Dir}};{{end}}{{end}}" .
  OUTPUT_VARIABLE modules COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${GO} env GOROOT OUTPUT_VARIABLE root COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" "" modules "${modules}Go|${root}")
list(REMOVE_DUPLICATES modules)
file(WRITE ${OUTPUT} "")
foreach(module IN LISTS modules)
  string(REGEX MATCH "^([^|]*)\\|(.*)" parts "${module}")
  file(GLOB notices "${CMAKE_MATCH_2}/LICENSE*" "${CMAKE_MATCH_2}/NOTICE*")
  foreach(notice IN LISTS notices)
    file(READ ${notice} text)
    file(APPEND ${OUTPUT} "== ${CMAKE_MATCH_1} ==\n\n${text}\n")
  endforeach()
endforeach()
