/* Linux maps a program in by large pieces. What only reads a file or reports a crash is kept together here, so that
   a game does not map it in. build.rs hands this to the linker. */
SECTIONS {
  .text.seldom : {
    *(.text.*saphyr* .text.*granit_parser* .text.*annotate_snippets* .text.*calamine* .text.*quick_xml*)
    *(.text._ZN3cfb* .text.*cfb..* .text._ZN3zip* .text.*zip..read* .text.*zlib_rs* .text.*ruzstd* .text.*rusqlite*)
    *(.text.*chardetng* .text.*words*formats* .text.*clap_complete* .text.*fsrs* .text.*clap_builder*output*)
    *(.text.*gimli* .text.*addr2line* .text.*miniz_oxide* .text.*rustc_demangle* .text.*backtrace_rs*)
  }
} INSERT AFTER .text;
