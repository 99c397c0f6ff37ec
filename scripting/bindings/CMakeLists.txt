wisp_library(bindings USES vm audio bus files formats grid input net platform scene store world PRIVATE nlohmann_json::nlohmann_json
             PkgConfig::ONIGURUMA)
set_source_files_properties(kernel.cpp PROPERTIES COMPILE_DEFINITIONS "WISP_VERSION=\"${PROJECT_VERSION}\"")
