extension Tables {
  /// Symbol names and how to draw them, in the notation that `Recipe` describes. Forms that end in
  /// `.fill`, `.slash`, `.badge…` or an enclosure are composed, and need no entry.
  static let aliases: String = """
    chevron.left=:chevron.right~ chevron.down=:chevron.right/90 chevron.up=:chevron.right/270
    chevron.left.2=:chevron.right.2~ chevron.up.2=:chevron.right.2/270
    chevron.down.2=:chevron.right.2/90 chevron.compact.up=:chevron.compact.down/180
    chevron.compact.left=:chevron.compact.down/90 chevron.compact.right=:chevron.compact.down/270
    chevron.left.forwardslash.chevron.right=code-slash chevron.left.slash.chevron.right=code-slash
    arrow.left=:arrow.right~ arrow.down=:arrow.right/90 arrow.up=:arrow.right/270
    arrow.up.left=:arrow.up.right~ arrow.down.right=:arrow.up.right/90
    arrow.down.left=:arrow.up.right/180 arrow.left.to.line=:arrow.right.to.line~
    arrow.down.to.line=:arrow.right.to.line/90 arrow.up.to.line=:arrow.right.to.line/270
    arrow.up.and.down=:arrow.left.and.right/90 arrow.left.arrow.right=:arrow.up.arrow.down~/270
    arrow.right.arrow.left=:arrow.up.arrow.down/90 arrow.uturn.right=:arrow.uturn.left~
    arrow.uturn.up=:arrow.uturn.left/90 arrow.uturn.down=:arrow.uturn.left/270
    arrow.turn.up.left=:arrow.turn.up.right~ arrow.turn.down.left=:arrow.turn.up.right/180
    arrow.turn.down.right=:arrow.turn.up.right~/180 arrow.turn.right.up=:arrow.turn.up.right~/90
    arrow.turn.right.down=:arrow.turn.up.right/90 return=arrow-return-left
    arrow.counterclockwise=:arrow.clockwise~ arrow.trianglehead.clockwise=arrow-clockwise@100
    arrow.trianglehead.counterclockwise=arrow-counterclockwise@100 goforward=arrow-clockwise
    gobackward=arrow-counterclockwise goforward.5=arrow-clockwise+'5@40>0,7
    goforward.10=arrow-clockwise+'10@46>0,7 goforward.15=arrow-clockwise+'15@46>0,7
    goforward.30=arrow-clockwise+'30@48>0,7 gobackward.5=arrow-counterclockwise+'5@40>0,7
    gobackward.10=arrow-counterclockwise+'10@46>0,7 gobackward.15=arrow-counterclockwise+'15@46>0,7
    gobackward.30=arrow-counterclockwise+'30@48>0,7 arrow.triangle.2.circlepath=arrow-repeat
    arrow.2.circlepath=arrow-repeat arrow.trianglehead.2.clockwise=arrow-repeat
    arrow.trianglehead.2.clockwise.rotate.90=arrow-repeat/90 arrow.2.squarepath=repeat@100/90
    arrow.3.trianglepath=recycle arrow.triangle.branch=signpost-split
    arrow.triangle.swap=shuffle/270 arrow.up.left.and.arrow.down.right=arrows-angle-expand@88~
    arrow.down.right.and.arrow.up.left=arrows-angle-contract@92~
    arrow.up.and.down.and.arrow.left.and.right=arrows-move@110
    arrowtriangle.left=:arrowtriangle.right~ arrowtriangle.down=:arrowtriangle.right/90
    arrowtriangle.up=:arrowtriangle.right/270
    arrowtriangle.right.and.line.vertical.and.arrowtriangle.left=:arrowtriangle.right@44>-36,0+:minus/90+:arrowtriangle.left@44>36,0
    arrowshape.left=:arrowshape.right~ arrowshape.up=:arrowshape.right/270
    arrowshape.down=:arrowshape.right/90 arrowshape.turn.up.right=:arrowshape.turn.up.left~
    arrowshape.turn.up.left.2=reply-all rectangle.portrait.and.arrow.right=box-arrow-right
    square.and.arrow.up.on.square=:square@76>-14,-4+:square.and.arrow.up@96>14,4
    square.and.arrow.down.on.square=:square@76>-14,-4+:square.and.arrow.down@96>14,4
    square.and.arrow.up.fill=:square.fill>0,14+:arrow.up@64>0,-24
    square.and.arrow.down.fill=:square.fill>0,14+:arrow.down@64>0,-24 cursorarrow=cursor@80~
    contextualmenu.and.cursorarrow=menu-button-wide

    multiply=:xmark@64 slash=:line.diagonal rectangle.portrait=:rectangle/90
    capsule.portrait=:capsule/90 oval.portrait=:oval/90 pentagon rhombus=suit-diamond
    circle.righthalf.filled=:circle.lefthalf.filled~
    circle.tophalf.filled=:circle.lefthalf.filled/90
    circle.bottomhalf.filled=:circle.lefthalf.filled/270
    circle.lefthalf.fill=:circle.lefthalf.filled largecircle.circle.fill=:circle.inset.filled
    record.circle=record-circle@100 circle.circle=record2@100 square.lefthalf.filled=square-half@90
    circle.grid.2x2=ui-radios-grid@90 circle.grid.3x3=grid-3x3-gap@96 square.grid.2x2=grid@90
    square.grid.3x3=grid-3x3-gap@90 square.grid.3x2=grid-3x2-gap rectangle.grid.2x2=grid@104
    rectangle.grid.1x2=view-stacked rectangle.grid.3x2=grid-3x2 rectangle.3.group=columns-gap
    rectangle.split.3x1=layout-three-columns rectangle.split.2x1=layout-split
    rectangle.split.3x3=grid-3x3 tablecells=table square.stack=:rectangle.stack@96
    square.stack.3d.up=layers square.3.layers.3d=stack
    square.on.square=:square@74>-13,-13+:square@74>13,13
    rectangle.on.rectangle=:rectangle@96>-12,-12+:rectangle@96>12,12
    plus.square.on.square=:square@74>-13,-13+:plus.square@74>13,13 square.on.circle=circle-square
    star@110 star.leadinghalf.filled=star-half@110 star.lefthalf.fill=star-half@110 heart@102
    heart.text.square=postcard-heart suit.heart=suit-heart suit.club=suit-club suit.spade=suit-spade
    suit.diamond=suit-diamond@104 shield.lefthalf.filled=shield-shaded sparkles=stars asterisk@80
    infinity number=hash@88 at@98 percent@80 plusminus=plus-slash-minus@84
    plus.forwardslash.minus=plus-slash-minus plus.slash.minus=plus-slash-minus sum='∑ function='ƒ
    x.squareroot='√x lessthan=:chevron.left@70 greaterthan=:chevron.right@70 curlybraces=braces
    parentheses='() exclamationmark.2='!! exclamationmark.3='!!! dollarsign='$ eurosign='€
    sterlingsign='£ yensign='¥ centsign='¢ indianrupeesign='₹ rublesign='₽ wonsign='₩
    bitcoinsign=currency-bitcoin@96 line.horizontal.3=:line.3.horizontal
    line.horizontal.3.decrease=:line.3.horizontal.decrease scope=bullseye@110 target=bullseye@100
    cube=box cube.box=box-seam@100 shippingbox=box-seam cube.transparent=boxes cylinder=database
    cylinder.split.1x2=database@104 cone

    list.number=list-ol list.star=list-stars checklist=list-check list.bullet.indent=list-nested
    list.triangle=list-task list.bullet.below.rectangle=:rectangle@70>0,-22+:list.dash@66>0,34
    list.bullet.clipboard=clipboard@112+:list.bullet@42>0,10
    list.clipboard=clipboard2@112+:list.dash@42>0,10 text.alignright=:text.alignleft~
    text.justify.left=justify-left text.justifyleft=justify-left text.quote=blockquote-left
    text.append=text-indent-right text.insert=text-indent-left increase.indent=text-indent-left
    decrease.indent=text-indent-right text=:text.alignleft text.cursor=cursor-text
    character.cursor.ibeam=input-cursor-text selection.pin.in.out=textarea
    text.book.closed=journal-text
    text.magnifyingglass=:text.alignleft@76>-14,-10+:magnifyingglass@66>22,16 textformat='Aa
    textformat.size='A@50>-36,17+'A>22,0 textformat.alt='aA textformat.abc='Abc@130
    textformat.123='123@130 abc='ABC@140 character='A character.book.closed=journal+'A@42>3,0
    character.bubble=chat-square@106+'A@42>0,-9 bold=type-bold@78 italic=type-italic@78
    underline=type-underline@90 strikethrough=type-strikethrough@90 paragraphsign=paragraph@90
    quote.opening=quote@90 quote.closing=quote@90/180 quote=quote translate highlighter=pen@96/10
    pencil@84 pencil.line=pencil@84+:minus@56>22,42 pencil.tip=vector-pen@90/135
    pencil.and.outline=:circle+pencil@70>16,-16 pencil.and.scribble=bezier2@70>-20,8+pencil@80>20,0
    pencil.and.list.clipboard=clipboard@108+pencil@62>34,14 square.and.pencil=pencil-square@98
    rectangle.and.pencil.and.ellipsis=input-cursor-text eraser paintbrush=brush
    paintbrush.pointed=brush@96/10 paintpalette=palette swatchpalette=palette2 eyedropper
    ruler=rulers scissors crop paperclip link=link-45deg@98 wand.and.stars=magic
    wand.and.rays=magic~ wand.and.sparkles=magic doc=file-earmark doc.text=file-earmark-text
    doc.plaintext=file-text doc.richtext=file-richtext doc.append=file-post
    doc.zipper=file-earmark-zip doc.on.doc=:doc@88>14,-14+:doc@88>-14,14
    doc.on.clipboard=clipboard@92>-14,-10+:doc@84>16,16
    doc.text.magnifyingglass=file-earmark-text+:magnifyingglass@58>26,28
    doc.text.image=file-earmark-richtext document=:doc text.document=:doc.text
    document.on.document=:doc.on.doc text.page=:doc.plaintext clipboard note=sticky
    note.text=card-text newspaper magazine=journal-richtext book book.closed=journal
    book.pages=file-text@106 books.vertical=journals menucard=card-list scroll=receipt receipt
    graduationcap=mortarboard backpack=handbag folder tray=inbox tray.full=inbox+:equal@44>0,-20
    tray.2=inboxes tray.and.arrow.down=inbox>0,14+:arrow.down@54>0,-26
    tray.and.arrow.up=inbox>0,14+:arrow.up@54>0,-26 archivebox=archive trash=trash3@112
    xmark.bin=trash2 delete.left=backspace delete.right=backspace-reverse clear=:xmark.rectangle
    calendar=calendar3@94 calendar.day.timeline.left=calendar-range tag flag
    flag.checkered=flag-fill flag.2.crossed=flag@90~>-30,0+flag@90>30,0 pin rosette=award
    medal=award@104 trophy command@84 option shift capslock escape eject power keyboard

    person.2=people person.3=:person@62>-46,2+:person@62>46,2+:person@76
    person.crop.circle=person-circle@100 person.crop.circle.fill=:person.circle.fill
    person.crop.square=person-square@90 person.crop.rectangle=person-video
    person.text.rectangle=person-vcard person.wave.2=:person>-16,0+wifi@50/90>42,-18
    person.and.person=people figure=universal-access@104 figure.stand=universal-access@108
    figure.arms.open=universal-access
    figure.and.child.holdinghands=universal-access@104>-22,0+universal-access@66>40,20
    accessibility=universal-access-circle@100 face.smiling=emoji-smile@100 smiley=emoji-smile@100
    face.dashed=emoji-neutral@100 faceid=:viewfinder+emoji-smile@56 touchid=fingerprint eye
    eyes=eye@60>-32,0+eye@60>32,0 eyeglasses sunglasses ear lungs hand.thumbsup=hand-thumbs-up
    hand.thumbsdown=hand-thumbs-down hand.point.up=hand-index
    hand.point.up.left=hand-index-thumb/330 hand.point.right=hand-index/90
    hand.point.left=hand-index~/270 hand.point.down=hand-index/180 hand.tap=hand-index-thumb
    hand.draw=hand-index-thumb/340
    rectangle.and.hand.point.up.left=:rectangle>-6,-10+hand-index-thumb@70/330>26,22 message=chat
    ellipsis.message=chat-dots bubble.left=:bubble@106 bubble.right=:bubble~
    bubble.middle.bottom=chat-square text.bubble=chat-left-text quote.bubble=chat-left-quote
    captions.bubble=chat-square-text
    bubble.left.and.bubble.right=:bubble@88>-24,-12+:bubble@80~>28,14
    bubble.left.and.text.bubble.right=:bubble@88>-24,-12+chat-right-text@78>28,14 phone=telephone@90
    phone.down=telephone@90/135 phone.arrow.up.right=telephone-outbound
    phone.arrow.down.left=telephone-inbound envelope@116 envelope.open=envelope-open
    mail=envelope-paper mail.stack=collection paperplane=send@104 megaphone bell@102
    bell.and.waves.left.and.right=broadcast@140+bell@84 recordingtape=voicemail

    backward=:forward~ backward.end=:forward.end~ forward.end.alt=skip-forward
    backward.end.alt=skip-backward shuffle repeat repeat.1=repeat-1 speaker=volume-off@84
    speaker.wave.1=volume-down@96 speaker.wave.2=volume-up@112 speaker.wave.3=volume-up
    speaker.1=:speaker.wave.1 speaker.2=:speaker.wave.2 speaker.3=:speaker.wave.3
    speaker.zzz=volume-mute hifispeaker=speaker mic microphone=mic music.mic=mic/40
    music.note=music-note@98 music.note.list=music-note-list music.quarternote.3=music-note-beamed
    music.note.house=house+music-note@44>0,12 headphones earbuds airpods=earbuds
    airpodspro=earbuds@112 radio=boombox waveform.path=soundwave waveform.path.ecg=activity
    opticaldisc=disc camera camera.aperture=disc@100 camera.filters=intersect video=camera-video
    film movieclapper=camera-reels photo=image photo.on.rectangle=images
    photo.on.rectangle.angled=:rectangle@98/350>-12,-12+image@98>12,12
    photo.stack=collection>0,-4+image@84>0,12 photo.artframe=card-image
    play.tv=tv+:play.fill@34>0,-6 tv airplayvideo=cast airplayaudio=broadcast-pin pip
    aspectratio=aspect-ratio gamecontroller=controller dpad dice=dice-5 die.face.1=dice-1@90
    die.face.2=dice-2@90 die.face.3=dice-3@90 die.face.4=dice-4@90 die.face.5=dice-5@90
    die.face.6=dice-6@90 puzzlepiece=puzzle puzzlepiece.extension=puzzle/90
    theatermasks=emoji-frown@76>24,12+emoji-laughing@76>-24,-12 ticket=ticket-perforated balloon
    party.popper=cone/225>-14,14+stars@56>28,-28 gift

    iphone=phone@102 iphone.homebutton=phone@104 iphone.gen3=phone@102
    iphone.landscape=phone-landscape iphone.radiowaves.left.and.right=phone-vibrate
    apps.iphone=phone@102+grid-fill@34>0,-12
    platter.filled.bottom.iphone=phone@102+:rectangle.fill@32>0,22 ipad=tablet@104
    ipad.homebutton=tablet@108 ipad.landscape=tablet-landscape
    ipad.and.iphone=tablet-landscape>-10,-4+phone@74>44,16 applewatch=smartwatch
    laptopcomputer=laptop macbook=laptop desktopcomputer=display@116 display macmini=hdd
    macwindow=window appletv=tv@104 visionpro=headset-vr computermouse=mouse printer
    faxmachine=printer@100>12,0+:rectangle.portrait@50>-46,6 scanner=upc-scan cpu memorychip=memory
    internaldrive=hdd@110 externaldrive=device-hdd server.rack=hdd-rack sdcard=sd-card simcard=sim
    terminal apple.terminal=terminal applelogo=apple apple.logo=apple sidebar.left=layout-sidebar
    sidebar.right=layout-sidebar-reverse sidebar.squares.left=layout-text-sidebar-reverse
    menubar.rectangle=window-fullscreen wifi wifi.exclamationmark=wifi+:exclamationmark@84
    antenna.radiowaves.left.and.right=broadcast-pin dot.radiowaves.left.and.right=broadcast
    dot.radiowaves.right=rss@84 dot.radiowaves.up.right=rss wave.3.right=wifi@96/90
    badge.plus.radiowaves.right=wifi@90/90>16,0+:plus.circle.fill@52>-30,-20
    cellularbars=reception-4 network=globe2@100 globe@100 globe.americas=globe-americas@100
    globe.europe.africa=globe-europe-africa@100 globe.asia.australia=globe-asia-australia@100
    safari=compass@104 icloud=cloud@122 icloud.and.arrow.down=cloud-download
    icloud.and.arrow.up=cloud-upload
    battery.100.bolt=battery-charging battery.100percent=:battery.100 battery.75percent=:battery.75
    battery.50percent=:battery.50 battery.25percent=:battery.25 battery.0percent=:battery.0
    powerplug=plug poweroutlet.type.b=outlet qrcode=qr-code@90 qrcode.viewfinder=qr-code-scan
    barcode=upc barcode.viewfinder=upc-scan gear=gear-wide-connected@108 gearshape=gear@104
    gearshape.2=gear@80>-22,-14+gear@62>34,26 slider.horizontal.3=sliders
    lightswitch.on=toggle2-on/270 lightswitch.off=toggle2-off/270 circles.hexagongrid=flower3
    rectangle.stack.person.crop=person-rolodex hand.point.up.braille=hand-index
    slider.vertical.3=sliders2-vertical switch.2=toggles wrench wrench.adjustable=wrench-adjustable
    wrench.and.screwdriver=tools hammer screwdriver lock@96 lock.open=unlock
    lock.rotation=arrow-clockwise+lock-fill@44>0,7 key=key@108/90 key.horizontal=key
    plus.magnifyingglass=zoom-in minus.magnifyingglass=zoom-out binoculars lightbulb
    lightbulb.max=lightbulb@114 lamp.desk=lamp@104 fan lightspectrum.horizontal=rainbow
    window.shade.closed=window+:line.3.horizontal@70>0,10 window.shade.open=window-fullscreen@104
    ladybug=bug ant=bug@96 clock@100 clock.arrow.circlepath=clock-history alarm stopwatch
    timer=stopwatch@100/330 deskclock=alarm@96 hourglass
    hourglass.bottomhalf.filled=hourglass-bottom hourglass.tophalf.filled=hourglass-top
    hourglass.bottomhalf.fill=hourglass-bottom hourglass.tophalf.fill=hourglass-top
    gauge=speedometer speedometer=speedometer2 gauge.medium=speedometer chart.bar=bar-chart
    chart.bar.xaxis=bar-chart-line chart.pie=pie-chart chart.line.uptrend.xyaxis=graph-up-arrow
    chart.line.downtrend.xyaxis=graph-down-arrow chart.xyaxis.line=graph-up
    chart.bar.doc.horizontal=file-bar-graph

    sun.max=sun@110 sun.min=brightness-low sunrise sunset sun.haze=brightness-alt-high moon@96
    moon.stars=moon-stars moon.zzz=moon@92+'z@30>30,-28 zzz='zZ cloud cloud.sun=cloud-sun
    cloud.moon=cloud-moon cloud.rain=cloud-rain cloud.heavyrain=cloud-rain-heavy
    cloud.drizzle=cloud-drizzle cloud.snow=cloud-snow cloud.sleet=cloud-sleet cloud.hail=cloud-hail
    cloud.fog=cloud-fog cloud.bolt=cloud-lightning cloud.bolt.rain=cloud-lightning-rain
    cloud.sun.rain=sun@66>36,-28+cloud-rain@100>-10,10
    cloud.sun.bolt=sun@66>36,-28+cloud-lightning@100>-10,10
    cloud.moon.rain=moon@52>36,-28+cloud-rain@100>-10,10 smoke=clouds wind
    wind.snow=wind+snow@44>-34,34 snowflake=snow snow tornado hurricane tropicalstorm=tropical-storm
    rainbow humidity=moisture thermometer=thermometer-half thermometer.medium=thermometer-half
    thermometer.low=thermometer-low thermometer.high=thermometer-high
    thermometer.sun=thermometer-sun thermometer.snowflake=thermometer-snow umbrella
    beach.umbrella=umbrella/340 drop=droplet flame=fire bolt=lightning-charge water.waves=water tree
    camera.macro=flower1 mountain.2=image-alt dog=:pawprint house=house-door@112 building
    building.2=buildings building.columns=bank storefront=shop door.left.hand.open=door-open
    door.left.hand.closed=door-closed map location.north=cursor/315 signpost.right=signpost
    signpost.left=signpost~ car=car-front car.2=car-front@84>22,-16+car-front@90>-16,14
    car.side=car-front@124 car.side.lock.open=car-front>-10,8+unlock-fill@52>44,-24
    bolt.car=ev-front bus=bus-front tram=train-lightrail-front train.side.front.car=train-front
    airplane=airplane@112/90 airplane.departure=airplane@104/65>0,-8+:minus@110>0,50
    airplane.arrival=airplane@104/115>0,-8+:minus@110>0,50 bicycle scooter box.truck=truck
    truck.box=truck fuelpump=fuel-pump parkingsign='P suitcase=briefcase@102 briefcase
    case=briefcase@108 lifepreserver=life-preserver cart bag basket handbag creditcard=credit-card
    banknote=cash wallet.pass=pass wallet.bifold=wallet2 giftcard=credit-card-2-front
    cup.and.saucer=cup-hot mug=cup takeoutbag.and.cup.and.straw=cup-straw frying.pan=egg-fried
    pills=capsule-pill pill=capsule bandage=bandaid cross=:plus@92 cross.case=briefcase+:plus@36>0,8
    stethoscope=heart-pulse staroflife=asterisk microbe=virus allergens=virus2 peacesign=peace@100
    """
}
