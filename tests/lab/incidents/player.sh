#!/bin/sh
# The entrypoint of every stand-in image. It prints /script line by line, with the @WORDS@ below filled in.
# "@SLEEP n" waits and starts a new @JOB@, and the lines after "@REPEAT" recur for ever.
trap exit TERM

new_job() { job=$((1000000000000000000 + RANDOM * RANDOM * RANDOM * RANDOM * 7 + RANDOM)); }

play() {
  while IFS= read -r line; do
    case $line in
      @REPEAT) ;;
      @SLEEP*) sleep "${line#* }" & wait; new_job ;;
      *)
        now=$EPOCHREALTIME
        printf '%s\n' "$line" | sed \
          -e "s/@TIME@/$(date -u -d "@${now%.*}" +%FT%TZ)/g" \
          -e "s/@FINE_TIME@/$(date -u -d "@${now%.*}" +%FT%T).${now#*.}Z/g" \
          -e "s/@KLOG_TIME@/$(date -u -d "@${now%.*}" '+%m%d %T').${now#*.}/g" \
          -e "s/@EPOCH@/$now/g" \
          -e "s/@JOB@/$job/g" \
          -e "s/@UUID@/$(cat /proc/sys/kernel/random/uuid)/g"
        ;;
    esac
  done < "$1"
}

sed '1,/^@REPEAT$/d' /script > /dev/shm/loop
new_job
play /script
while true; do play /dev/shm/loop; done
