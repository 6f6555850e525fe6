[crontab]
does implant "schedules commands"
flags -l -e -r -i -u=
operands <read>
when -l #0 !-e: does query
when -r: does destroy "deletes every scheduled job"
example crontab -l => read_only
example echo '* * * * * date' | crontab - => never: implant
example crontab -r => never: destroy
